#include "core/presets/picture_edits.h"

#include "core/shapes/paths.h"
#include "core/shapes/spots.h"
#include <algorithm>

namespace kamuro {

form::Picture erasedAt(const Shape& shape, Vec3 place, double reach)
{
    form::Picture picture = std::get<form::Picture>(shape.form);
    const Outline shown = outlineOf(shape);
    const auto isTouched = [&](const Contour& line) {
        for (std::size_t index = 0; index < line.points.size(); ++index) {
            if (distanceToSegment(place, line.points[index > 0 ? index - 1 : 0], line.points[index]) < reach)
                return true;
        }
        return false;
    };
    Outline areas;
    std::ranges::copy_if(shown, std::back_inserter(areas),
                         [&](const Contour& line) { return line.closed() && isTouched(line); });
    const auto isHole = [&](const Contour& line) {
        return line.closed() && std::ranges::any_of(areas, [&](const Contour& area) {
                   return area.color == line.color &&
                          pathOf({area}).contains(QPointF(line.points.front().x, line.points.front().y));
               });
    };
    for (qsizetype index = shown.size() - 1; index >= 0; --index) {
        if (isTouched(shown[index]) || (picture.filled && isHole(shown[index])))
            picture.outline.removeAt(index);
    }
    return picture;
}

form::Picture withoutColor(form::Picture picture, std::optional<Rgb> color)
{
    // Traced lines have exact colours, but the dots of a photograph all differ slightly.
    const double near = picture.isStipple() ? 60 : 1;
    picture.outline.removeIf([&](const Contour& line) {
        return line.color && color ? distanceBetween(*line.color, *color) < near : line.color == color;
    });
    return picture;
}

} // namespace kamuro
