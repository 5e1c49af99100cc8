#include "core/shapes/spots.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/shapes/curves.h"
#include "core/shapes/detail.h"
#include "core/shapes/filling.h"
#include "core/shapes/formula/formula.h"
#include "core/shapes/lettering.h"
#include "core/shapes/solids.h"
#include "core/shapes/stipple.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A golden-angle spiral covers a sphere evenly. Its regular pattern would be visible, so the points are
/// jittered, and each shot turns the sphere at random.
std::vector<Spot> sphereSpots(int count, Rng rng)
{
    constexpr double radius = 0.5;
    const double goldenAngle = pi * (3 - std::sqrt(5.0));
    // About a quarter of the distance between neighbours on a unit sphere.
    const double jitter = 0.9 / std::sqrt(count);
    const double tilt = tau * rng[0].unit();
    const double rotation = tau * rng[1].unit();
    const Rng jitterRng = rng[2];
    std::vector<Spot> spots;
    for (int star = 0; star < count; ++star) {
        const double z = 1 - (2 * star + 1.0) / count;
        const Vec3 even = Vec3{std::sqrt(1 - z * z), 0, z}.rotated(star * goldenAngle);
        const Vec3 jittered = (even + jitterRng[star].direction() * jitter).unit();
        spots.push_back({.place = jittered.tilted(tilt).rotated(rotation) * radius});
    }
    return spots;
}

/// The directions are random. Stars may be emitted in turn, and a spiral would then visibly sweep across the
/// cone.
std::vector<Spot> coneSpots(const form::Cone& cone, int count, Rng rng)
{
    const double halfAngle = radians(cone.angle / 2);
    // The larger of the height and the width of a cone whose sides have length 1.
    const double extent = halfAngle < pi / 2 ? std::max(1.0, 2 * std::sin(halfAngle)) : 2;
    std::vector<Spot> spots;
    for (int star = 0; star < count; ++star) {
        const double up = std::lerp(1.0, std::cos(halfAngle), rng[star][0].unit());
        const double azimuth = tau * rng[star][1].unit();
        const Vec3 aside = Vec3{std::sqrt(1 - up * up)}.rotated(azimuth);
        spots.push_back({.place = Vec3{aside.x, up, aside.y} * (1 / extent)});
    }
    return spots;
}

/// The cone from the side: its apex, and an arc.
Outline coneSilhouette(const form::Cone& cone)
{
    constexpr int arcSegments = 32;
    const Vec3 apex;
    Contour rim{.points = {apex}};
    for (int step = -arcSegments / 2; step <= arcSegments / 2; ++step)
        rim.points.push_back(Vec3{0, 1}.rotated(radians(cone.angle * step / arcSegments)));
    rim.points.push_back(apex);
    return unitSized({rim});
}

/// Moves each spot toward the centre by a random fraction of up to `depth`.
std::vector<Spot> pulledInward(std::vector<Spot> spots, double depth, Rng rng)
{
    // An exponent above 1 leaves most stars near the surface.
    constexpr double exponent = 1.6;
    for (std::size_t star = 0; star < spots.size(); ++star)
        spots[star].place = spots[star].place * (1 - depth * std::pow(rng[star].unit(), exponent));
    return spots;
}

/// In the form's own units.
Outline ownLines(const Shape& shape)
{
    Outline lines = std::visit(
        Visitor{[](const form::Sphere&) { return trace(form::Ring{}); },
                [](const form::Cone& cone) { return coneSilhouette(cone); },
                [](const form::Formula& formula) {
                    const Result<Outline> outline = traceFormula(formula);
                    return outline ? *outline : Outline{};
                },
                [](const form::Text& text) { return text.outline; },
                [](const form::Picture& picture) { return picture.outline; },
                [](const form::Model& model) { return model.filled ? dotsOf(model.surface) : model.edges; },
                [](const auto& figure) { return trace(figure); }},
        shape.form);
    if (!shape.isMadeSolid())
        return lines;
    return shape.body == Body::Extruded ? extruded(lines, shape.thickness) : lathed(lines);
}

Fitting fittingFor(const Outline& lines, bool isFormula)
{
    constexpr double marginFraction = 0.02;
    const Box box = boxOf(lines);
    const double size = sizeOf(lines);
    const auto holdsZero = [&](double Vec3::* axis) {
        return box.min.*axis <= size * marginFraction && box.max.*axis >= -size * marginFraction;
    };
    const Vec3 middle = box.middle();
    const bool holdsOrigin = holdsZero(&Vec3::x) && holdsZero(&Vec3::y);
    // The grid does not show depth, so a curve that lies all in front of it, or all behind, is centred.
    const bool isAroundZero =
        !isFormula || (box.min.z < -size * marginFraction && box.max.z > size * marginFraction);
    return {size, {holdsOrigin ? 0 : middle.x, holdsOrigin ? 0 : middle.y, isAroundZero ? 0 : middle.z}};
}

/// Not yet oriented, at diameter 1.
Outline unitOutline(const Shape& shape)
{
    const Outline lines = ownLines(shape);
    const Vec3 centre = fittingFor(lines, shape.is<form::Formula>()).centre;
    return unitSized(moved(lines, [&](Vec3 point) { return point - centre; }));
}

/// Whether its stars are placed one on each of its points.
bool isDotted(const Shape& shape)
{
    const auto* picture = std::get_if<form::Picture>(&shape.form);
    return picture != nullptr ? picture->isStipple() : shape.is<form::Model>() && shape.isFilled();
}

Result<> traceForm(Form& form)
{
    return std::visit(
        Visitor{
            [](form::Text& text) { return traceText(text); },
            [](form::Formula& formula) { return traceAndCache(formula); },
            [](form::Drawing& drawing) -> Result<> {
                if (pointsIn(drawing.strokes) * drawing.symmetry * (drawing.mirror ? 2 : 1) >
                    limits::pointsInShape)
                    return Error{Tr::tr("with its copies, the drawing has more points than the limit of %1")
                                     .arg(limits::pointsInShape)};
                return pointsIn(drawing.strokes) > 0
                           ? success()
                           : Error{Tr::tr("the drawing is empty; it needs a stroke")};
            },
            [](form::Picture& picture) {
                return sizeOf(picture.outline) > 0 ? success() : Error{Tr::tr("the picture has no outline")};
            },
            [](form::Model& model) -> Result<> {
                if (sizeOf(model.filled ? model.surface : model.edges) > 0)
                    return {};
                return Error{model.filled ? Tr::tr("the model has no surface")
                                          : Tr::tr("the model has no sharp edges")};
            },
            [](auto&) { return success(); }},
        form);
}

} // namespace

Result<> prepare(Shape& shape)
{
    if (Result<> result = traceForm(shape.form); !result)
        return result;
    if (shape.isMadeSolid() && pointsIn(ownLines(shape)) > limits::pointsInShape)
        return Error{Tr::tr("there are more points than the limit of %1").arg(limits::pointsInShape)};
    return {};
}

Detail detailOf(const Shape& shape)
{
    return isDotted(shape) ? detailOfDots(unitOutline(shape), shape)
                           : detailOfLines(unitOutline(shape), shape);
}

Fitting fittingOf(const Shape& shape)
{
    return fittingFor(ownLines(shape), shape.is<form::Formula>());
}

Shape unfilled(Shape shape)
{
    if (auto* text = std::get_if<form::Text>(&shape.form))
        text->filled = false;
    if (auto* picture = std::get_if<form::Picture>(&shape.form))
        picture->filled = false;
    return shape;
}

Shape hullOf(Shape shape)
{
    const Outline outline = unitOutline(shape);
    constexpr int flatDirections = 16;
    std::vector<Vec3> directions;
    directions.reserve(2UL * flatDirections);
    for (int step = 0; step < flatDirections; ++step)
        directions.push_back(Vec3{1}.rotated(tau * step / flatDirections));
    for (const double z : boxOf(outline).size().z > 0 ? QList<double>{-1, 1} : QList<double>()) {
        for (const Vec3 aside : {Vec3{}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
            directions.push_back({aside.x, aside.y, z});
    }
    Outline extremes;
    for (const Vec3& direction : directions) {
        Vec3 farthest;
        double reach = -HUGE_VAL;
        for (const Contour& contour : outline) {
            for (const Vec3& point : contour.points) {
                if (const double along = point.dot(direction); along > reach) {
                    farthest = point;
                    reach = along;
                }
            }
        }
        extremes.append({.points = {farthest}});
    }
    shape.form = form::Drawing{extremes};
    shape.body = Body::Flat;
    return shape;
}

Outline outlineOf(const Shape& shape)
{
    return moved(unitOutline(shape), [&](Vec3 point) { return shape.oriented(point); });
}

std::vector<Spot> spotsOf(const Shape& shape, int count, Rng rng)
{
    const Rng directionRng = rng[0];
    const Rng depthRng = rng[1];
    std::vector<Spot> spots;
    if (const auto* sphere = std::get_if<form::Sphere>(&shape.form))
        spots = pulledInward(sphereSpots(count, directionRng), sphere->depth, depthRng);
    else if (const auto* cone = std::get_if<form::Cone>(&shape.form))
        spots = pulledInward(coneSpots(*cone, count, directionRng), cone->depth, depthRng);
    else if (shape.is<form::Picture>() && isDotted(shape))
        spots = placeAlongOutline(thinnedStipple(unitOutline(shape), count), count);
    else
        spots = (shape.isFilled() && !isDotted(shape) ? fillWithStars : placeAlongOutline)(unitOutline(shape),
                                                                                           count);
    for (Spot& spot : spots)
        spot.place = shape.oriented(spot.place);
    return spots;
}

} // namespace kamuro
