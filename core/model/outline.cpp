#include "core/model/outline.h"

#include <algorithm>

namespace kamuro {

double Contour::length() const
{
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        sum += (points[i] - points[i - 1]).length();
    return sum;
}

bool Contour::closed() const
{
    return points.size() > 2 && (points.front() - points.back()).length() < 1e-6;
}

double lengthOf(const Outline& outline)
{
    double sum = 0;
    for (const Contour& contour : outline)
        sum += contour.length();
    return sum;
}

qsizetype pointsIn(const Outline& outline)
{
    qsizetype sum = 0;
    for (const Contour& contour : outline)
        sum += std::ssize(contour.points);
    return sum;
}

Outline dotsOf(const Outline& outline)
{
    Outline dots;
    for (const Contour& contour : outline) {
        for (const Vec3& point : contour.points)
            dots.append({{point}, contour.color});
    }
    return dots;
}

bool hasColors(const Outline& outline)
{
    return std::ranges::any_of(outline, [](const Contour& contour) { return contour.color.has_value(); });
}

Box boxOf(const Outline& outline)
{
    Box box;
    for (const Contour& contour : outline) {
        for (const Vec3& point : contour.points)
            box.add(point);
    }
    return box.min.x <= box.max.x ? box : Box{{}, {}};
}

QRectF boundsOf(const Outline& outline)
{
    const Box box = boxOf(outline);
    return {QPointF(box.min.x, box.min.y), QPointF(box.max.x, box.max.y)};
}

double sizeOf(const Outline& outline)
{
    const Vec3 size = boxOf(outline).size();
    return std::max({size.x, size.y, size.z / 2});
}

Outline unitSized(const Outline& outline)
{
    const double size = sizeOf(outline);
    return moved(outline, [&](Vec3 point) { return size > 1e-12 ? point * (1 / size) : Vec3{}; });
}

Outline centred(const Outline& outline)
{
    const Vec3 middle = boxOf(outline).middle();
    return moved(outline, [&](Vec3 point) { return point - middle; });
}

Outline rounded(const Outline& outline)
{
    const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4 + 0.0; };
    return moved(outline, [&](Vec3 point) { return Vec3{tidy(point.x), tidy(point.y), tidy(point.z)}; });
}

} // namespace kamuro
