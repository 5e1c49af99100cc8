#include "core/shapes/detail.h"

#include "core/base/limits.h"
#include "core/model/preset/text_lines.h"
#include "core/shapes/filling.h"
#include <algorithm>

namespace kamuro {
namespace {

/// The distance between neighbouring stars on a line, in diameters.
double readableGap(const Outline& outline, const Shape& shape, double length, double area)
{
    // The two sides of a letter's stroke must read as two lines, and in Chinese so must the narrow spaces
    // between strokes.
    if (const auto* text = std::get_if<form::Text>(&shape.form);
        text != nullptr && !text->centreLines && !shape.isMadeSolid()) {
        const double gapsInStroke = std::ranges::any_of(text->text, isWideLetter) ? 4.6 : 2.8;
        return std::clamp(2 * area / std::max(length, 1e-9) / gapsInStroke, 0.002, 0.04);
    }
    // A gap must be less than the distance to the next line, or the eye joins the wrong stars. That distance
    // is about the area of the bounding box divided by the length of all lines; a flat or tiny figure counts
    // with at least `floor` for each.
    constexpr double floor = 0.1;
    const QRectF bounds = boundsOf(outline);
    const double lineSpacing = std::max(bounds.width() * bounds.height(), floor) / std::max(length, floor);
    // Tuned values. A filled shape needs a finer outline, to keep its edge clear.
    constexpr double mostInside = 4500;
    if (shape.isFilled())
        return std::min(std::max({lineSpacing / 10, std::sqrt(area / mostInside), length / mostInside}),
                        0.022);
    if (const auto* model = std::get_if<form::Model>(&shape.form); model != nullptr && model->isDrawn())
        return 0.009;
    if (boxOf(outline).size().z > 0)
        return std::clamp(lineSpacing / 2, 0.012, 0.03);
    if (shape.is<form::Text>() && !shape.isMadeSolid())
        return std::clamp(lineSpacing / 7, 0.003, 0.012);
    return std::clamp(lineSpacing / 2.6, 0.004, shape.is<form::Picture>() ? 0.012 : 0.04);
}

} // namespace

Detail detailOfLines(const Outline& outline, const Shape& shape)
{
    const double area = shape.isFilled() || shape.is<form::Text>() ? areaOf(outline) : 0;
    Detail detail{
        .corners = cornersOf(outline), .length = lengthOf(outline), .area = shape.isFilled() ? area : 0};
    const double gap = readableGap(outline, shape, detail.length, area);
    constexpr double starsForCorner = 1.6;
    // The stars on the outline cover a strip inside it. The rest of an area is packed in hexagons.
    constexpr double stripWidthInGaps = 0.6;
    const double innerArea = std::max(0.0, detail.area - stripWidthInGaps * gap * detail.length);
    const double stars =
        std::max(detail.length > 0 ? detail.length / gap : 0, starsForCorner * detail.corners) +
        (innerArea > 0 ? innerArea / (honeycombRow * gap * gap) : 0);
    constexpr int roundedTo = 10;
    constexpr double fewestStars = 30;
    detail.stars =
        roundedTo * qRound(std::clamp<double>(stars, fewestStars, limits::starsInLayer) / roundedTo);
    return detail;
}

Detail detailOfDots(const Outline& dots, const Shape& shape)
{
    // With more, the front and the back of a model run together.
    constexpr int starsOnModel = 1500;
    const auto count = static_cast<int>(
        std::min<qsizetype>(dots.size(), shape.is<form::Model>() ? starsOnModel : limits::starsInLayer));
    constexpr int samples = 21;
    std::vector<double> gaps;
    for (int sample = 0; sample < std::min(samples, count); ++sample) {
        double nearest = 1;
        for (int other = 0; other < count; ++other) {
            if (other != sample)
                nearest =
                    std::min(nearest, (dots[other].points.front() - dots[sample].points.front()).length());
        }
        gaps.push_back(nearest);
    }
    std::ranges::sort(gaps);
    const double gap = gaps[gaps.size() / 2];
    return {.stars = count, .corners = count, .area = count * gap * gap};
}

} // namespace kamuro
