#include "core/render/look/view.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double steadyLineSeconds = 1.1;
/// The height of the view, in metres, at which the aperture is 1.
constexpr double usualViewMetres = 300;
constexpr double aperturePower = 0.7;
constexpr double glarePower = 0.45;
/// The standard deviation of the image of a point, in the pixels of a picture of size 1.
constexpr double lensSigma = 0.68;
/// Any less, and a moving spark would shimmer as it crosses pixels.
constexpr double leastLensSigma = 0.46;
/// The variance that drawing a point bilinearly into 2×2 pixels already adds.
constexpr double pointVariance = 1.0 / 6;
constexpr double smallPicturePower = 0.85;
constexpr double smallPictureSparkPower = 0.15;
constexpr int widestBlur = 8;

} // namespace

double Exposure::shutterRate() const
{
    return std::hypot(1 / shutter, 1 / steadyLineSeconds);
}

Lens::Lens(const Camera& camera)
    : size(std::sqrt(camera.size.width() / 1920.0 * camera.size.height() / 1080)),
      aperture(std::pow(1080 * size / camera.scale / usualViewMetres, aperturePower)),
      glare(std::pow(aperture, glarePower)), sigma(std::max(lensSigma * size, leastLensSigma)),
      flameGain(aperture * std::pow(lensSigma * size / sigma, smallPicturePower)),
      sparkGain(aperture * std::pow(lensSigma * size / sigma, smallPictureSparkPower))
{
}

std::vector<float> Lens::blur() const
{
    const auto variance = static_cast<float>(sigma * sigma - pointVariance);
    if (variance <= 0.4F)
        return {1 - variance, variance / 2};
    std::vector<float> weights(std::min(widestBlur, qRound(2.6 * std::sqrt(variance))) + 1);
    float sum = -1;
    for (std::size_t away = 0; away < weights.size(); ++away) {
        weights[away] = std::exp(-static_cast<float>(away * away) / (2 * variance));
        sum += 2 * weights[away];
    }
    for (float& weight : weights)
        weight /= sum;
    return weights;
}

} // namespace kamuro
