#include "core/render/post/metering.h"
#include "core/render/post/plane_kernels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kamuro {
namespace {

constexpr double wellExposedLight = 0.33;
constexpr double mostMeteredGain = 2.5;
/// A crowded photograph is left a little brighter than a sparse one.
constexpr double meteringPower = 0.85;
/// A much shorter shutter is exposed as a frame of the show is.
constexpr double meteredSeconds = 0.3;
/// From this mean light on, the camera is stopped down.
constexpr double finaleLight = 0.25;
constexpr double finalePower = 0.8;

double finaleGain(const Planes& light, WorkerPool& workers)
{
    // Pixels are capped, because a flash is too brief for auto-exposure to react to.
    constexpr float brightestCrowd = 5;
    std::vector<float> inRows(light[0].height());
    inBands(light[0], workers, [&](Rows rows) {
        for (int y = rows.first; y < rows.end; ++y)
            inRows[y] = cappedSumOf(light, y, brightestCrowd);
    });
    const double sum = std::accumulate(inRows.begin(), inRows.end(), 0.0);
    return std::pow(std::hypot(1.0, sum / light[0].width() / light[0].height() / finaleLight), -finalePower);
}

} // namespace

Metering meteringOf(const Planes& light, double shutter, WorkerPool& workers)
{
    const double openness = shutter / (shutter + meteredSeconds);
    const double finale = std::pow(finaleGain(light, workers), 1 - openness);
    if (shutter == 0)
        return {finale};
    // A mean in which bright pixels weigh more, so that neither the dark sky nor a flash decides.
    double sum = 0;
    double weights = 0;
    for (int y = 0; y < light[0].height(); ++y) {
        for (int x = 0; x < light[0].width(); ++x) {
            const double level =
                std::sqrt(std::max({light[0].row(y)[x], light[1].row(y)[x], light[2].row(y)[x], 0.0F}));
            const double weight = std::min(level, 1.0);
            sum += weight * level;
            weights += weight;
        }
    }
    const double wanted = sum > 0 ? wellExposedLight * weights * weights / (sum * sum) : 1;
    return {finale, std::min(mostMeteredGain, std::pow(wanted, meteringPower * openness))};
}

} // namespace kamuro
