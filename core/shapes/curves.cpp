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
    const auto widened = [power = 1 / (rose.width * rose.width)](double radius) {
        return std::copysign(std::pow(std::abs(radius), power), radius);
    };
    if (petals % 2 == 1)
        return {sampled(0, pi, steps, [&](double t) { return polar(widened(std::cos(petals * t)), t); })};
    // r = cos kθ cannot have 2, 6, 10… petals; r = |cos kθ| has them.
    return {sampled(0, tau, steps, [&](double t) {
        const double radius = widened(std::cos(petals * t / 2));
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

Outline trace(const form::Star& star)
{
    const int corners = 2 * star.points;
    return {sampled(0, corners, corners, [&](double corner) {
        return polar(qRound(corner) % 2 == 0 ? 1 : star.ratio, pi / 2 + tau * corner / corners);
    })};
}

Outline trace(const form::Polygon& polygon)
{
    return {sampled(0, tau, polygon.sides, [](double t) { return polar(1, pi / 2 + t); })};
}

Outline trace(const form::Spiral& spiral)
{
    Outline outline;
    for (int arm = 0; arm < spiral.arms; ++arm) {
        outline.append(sampled(0.04, 1, qRound(180 * spiral.turns), [&](double out) {
            return polar(out, tau * (out * spiral.turns + static_cast<double>(arm) / spiral.arms));
        }));
    }
    return outline;
}

Outline trace(const form::Helix& helix)
{
    return {sampled(-0.5, 0.5, qRound(180 * helix.turns), [&](double height) {
        const Vec3 round = polar(helix.ratio / 2, tau * helix.turns * height);
        return Vec3{round.x, height, round.y};
    })};
}

Outline trace(const form::Superformula& curve)
{
    // With an odd m and unequal powers, the curve closes only after two turns.
    const int turns = curve.m % 2 == 1 && curve.n2 != curve.n3 ? 2 : 1;
    return {sampled(0, turns * tau, turns * std::max(6, curve.m) * 240, [&](double t) {
        const double sum = std::pow(std::abs(std::cos(curve.m * t / 4)), curve.n2) +
                           std::pow(std::abs(std::sin(curve.m * t / 4)), curve.n3);
        return polar(std::min(std::pow(sum, -1 / curve.n1), 1e100), t);
    })};
}

Outline trace(const form::Drawing& drawing)
{
    Outline petal = drawing.strokes;
    if (drawing.mirror)
        petal += moved(petal, [](Vec3 point) { return Vec3{-point.x, point.y}; });
    Outline outline;
    for (int turn = 0; turn < drawing.symmetry; ++turn)
        outline += moved(petal, [&](Vec3 point) { return point.rotated(tau * turn / drawing.symmetry); });
    return outline;
}

} // namespace kamuro
