#include "core/shapes/curves.h"

namespace kamuro {
namespace {

template <class PointAt>
Contour sampled(double from, double to, int steps, PointAt pointAt)
{
    Contour contour;
    for (int step = 0; step <= steps; ++step)
        contour.points.push_back(pointAt(std::lerp(from, to, static_cast<double>(step) / steps)));
    return contour;
}

Vec3 polar(double radius, double angle)
{
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

} // namespace

Outline trace(const form::Ring& /*ring*/)
{
    return trace(form::Ellipse{1});
}

Outline trace(const form::Ellipse& ellipse)
{
    return {sampled(0, tau, 720, [&](double t) { return Vec3{std::cos(t), ellipse.ratio * std::sin(t)}; })};
}

Outline trace(const form::Heart& /*heart*/)
{
    return {sampled(0, tau, 720, [](double t) {
        return Vec3{16 * std::pow(std::sin(t), 3),
                    13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t)};
    })};
}

Outline trace(const form::Rose& rose)
{
    const int petals = rose.petals;
    const int steps = petals * std::max(240, petals * 24);
    if (petals % 2 == 1)
        return {sampled(0, pi, steps, [&](double t) { return polar(std::cos(petals * t), t); })};
    // r = cos kθ cannot have 2, 6, 10… petals; r = |cos kθ| has them.
    return {sampled(0, tau, steps, [&](double t) {
        const double radius = std::cos(petals * t / 2);
        return polar(petals % 4 == 0 ? radius : std::abs(radius), t);
    })};
}

Outline trace(const form::DoubleRing& rings)
{
    Outline outline = trace(form::Ring{});
    Contour inner{outline.front().points, rings.innerColor};
    for (Vec3& point : inner.points)
        point = (point * rings.ratio).tilted(radians(rings.innerTilt));
    outline.push_back(inner);
    return outline;
}

} // namespace kamuro
