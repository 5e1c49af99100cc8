#include "core/shapes/solids.h"

#include "core/shapes/curves.h"
#include "core/shapes/paths.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A level circle about the y axis, through a point.
Contour parallelThrough(Vec3 point, std::optional<Rgb> color = {})
{
    constexpr int steps = 96;
    Contour ring{{}, color};
    for (int step = 0; step <= steps; ++step)
        ring.points.push_back(point.turned(tau * step / steps));
    return ring;
}

Outline meridiansOf(const Outline& profile, int copies, double overAngle)
{
    Outline outline;
    for (int copy = 0; copy < copies; ++copy)
        outline += moved(profile, [&](Vec3 point) { return point.turned(overAngle * copy / copies); });
    return outline;
}

/// The corners that remain after simplifying the contour, each once.
std::vector<Vec3> mainCornersOf(const Contour& contour, double tolerance)
{
    std::vector<Vec3> corners = simplified(contour, tolerance).points;
    if (contour.closed())
        corners.pop_back();
    return corners;
}

} // namespace

Outline trace(const form::Cube& /*cube*/)
{
    return extruded({{.points = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}}}}, 1);
}

Outline trace(const form::Torus& torus)
{
    constexpr int hoops = 14;
    constexpr int parallels = 4;
    const Vec3 middle{1 - torus.ratio};
    Outline outline = meridiansOf(
        moved(trace(form::Ring()), [&](Vec3 point) { return middle + point * torus.ratio; }), hoops, tau);
    for (int ring = 0; ring < parallels; ++ring)
        outline.append(parallelThrough(middle + Vec3{torus.ratio}.rotated(tau * ring / parallels)));
    return outline;
}

Outline trace(const form::Globe& /*globe*/)
{
    constexpr int greatCircles = 5;
    Outline outline = meridiansOf(trace(form::Ring()), greatCircles, pi);
    for (const double latitude : {-60, -30, 0, 30, 60})
        outline.append(parallelThrough(Vec3{1}.rotated(radians(latitude))));
    return outline;
}

Outline trace(const form::FullHeart& /*heart*/)
{
    // The heart is drawn as slices of a rounded body. This is half its depth, in the flat heart's units.
    constexpr double bulge = 7.5;
    const Outline flat = trace(form::Heart());
    Outline outline;
    for (const double latitude : {0, 30, -30, 52, -52, 72, -72}) {
        const double angle = radians(latitude);
        outline += moved(
            flat, [&](Vec3 point) { return point * std::cos(angle) + Vec3{0, 0, bulge * std::sin(angle)}; });
    }
    return outline;
}

Outline extruded(const Outline& outline, double thickness)
{
    const double size = sizeOf(outline);
    const Vec3 half{0, 0, thickness * size / 2};
    Outline solid = moved(outline, [&](Vec3 point) { return point + half; }) +
                    moved(outline, [&](Vec3 point) { return point - half; });
    for (const Contour& contour : outline) {
        for (const Vec3& corner : mainCornersOf(contour, 0.02 * size))
            solid.append({{corner + half, corner - half}, contour.color});
    }
    return solid;
}

Outline lathed(const Outline& outline)
{
    // An odd number, so that no copy of a symmetric figure falls on another.
    const QRectF bounds = boundsOf(outline);
    const double size = sizeOf(outline);
    const double near = 0.04 * size;
    const int copies = std::min(-bounds.left(), bounds.right()) > near ? 5 : 9;
    constexpr qsizetype mostRings = 12;
    Outline rings;
    for (const Contour& contour : outline) {
        for (const Vec3& corner : mainCornersOf(contour, near)) {
            const Vec3 start{std::hypot(corner.x, corner.z), corner.y};
            const auto isNear = [&](const Contour& ring) {
                return (ring.points.front() - start).length() < 3 * near;
            };
            if (start.x > near && rings.size() < mostRings && std::ranges::none_of(rings, isNear))
                rings.append(parallelThrough(start, contour.color));
        }
    }
    return meridiansOf(outline, copies, tau) + rings;
}

} // namespace kamuro
