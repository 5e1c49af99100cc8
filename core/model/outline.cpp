#include "core/model/outline.h"

#include <QPolygonF>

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

QRectF boundsOf(const Outline& outline)
{
    QPolygonF all;
    for (const Contour& contour : outline) {
        for (const Vec3& point : contour.points)
            all.append({point.x, point.y});
    }
    return all.boundingRect();
}

Outline unitSized(const Outline& outline)
{
    const QRectF bounds = boundsOf(outline);
    const double size = std::max(bounds.width(), bounds.height());
    return moved(outline, [&](Vec3 point) { return size > 1e-12 ? point * (1 / size) : Vec3{}; });
}

Outline centred(const Outline& outline)
{
    const QPointF middle = boundsOf(outline).center();
    return moved(outline, [&](Vec3 point) { return point - Vec3{middle.x(), middle.y()}; });
}

Outline rounded(const Outline& outline)
{
    const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4 + 0.0; };
    return moved(outline, [&](Vec3 point) { return Vec3{tidy(point.x), tidy(point.y)}; });
}

} // namespace kamuro
