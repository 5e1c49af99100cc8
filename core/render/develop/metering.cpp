#include "core/render/develop/metering.h"

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

constexpr double wellExposedLight = 0.42;
constexpr double mostMeteredGain = 2.5;
/// A crowded photograph is left a little brighter than a sparse one.
constexpr double meteringPower = 0.85;
/// A much shorter shutter is exposed as a frame of the show is.
constexpr double meteredSeconds = 0.3;

} // namespace

double meteredGain(const Planes& light, double shutter)
{
    if (shutter == 0)
        return 1;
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
    return std::min(mostMeteredGain, std::pow(wanted, meteringPower * shutter / (shutter + meteredSeconds)));
}

} // namespace kamuro
