#include "core/shapes/import/mesh.h"

#include "core/base/range.h"
#include "core/base/rng.h"
#include "core/shapes/import/mesh_drawing.h"
#include "core/shapes/inks.h"
#include "core/shapes/paths.h"
#include "core/shapes/spacing.h"
#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace kamuro {
namespace {

/// Corners that are nearer than about this are merged.
constexpr double weldingStep = 1e-5;
constexpr double sharpDegrees = 35;
constexpr qsizetype mostEdgePoints = 20'000;
constexpr std::size_t surfacePoints = 4000;

struct Edge {
    std::array<int, 2> ends;
    int triangle = 0;
};

/// Each edge that is a border, or where faces meet at an angle. Its ends are numbers in `places`.
std::vector<Edge> sharpEdgesOf(const Mesh& triangles, std::vector<Vec3>& places)
{
    std::unordered_map<std::int64_t, int> numbers;
    const auto numberOf = [&](Vec3 place) {
        constexpr std::int64_t cells = 1 << 20;
        const auto cell = [](double along) { return std::llround(along / weldingStep) + cells / 2; };
        const auto [entry, isNew] = numbers.try_emplace(
            (cell(place.x) * cells + cell(place.y)) * cells + cell(place.z), static_cast<int>(places.size()));
        if (isNew)
            places.push_back(place);
        return entry->second;
    };
    std::vector<Edge> edges;
    for (int index = 0; index < std::ssize(triangles); ++index) {
        const std::array corners{numberOf(triangles[index][0]), numberOf(triangles[index][1]),
                                 numberOf(triangles[index][2])};
        const bool isLine = corners[1] == corners[2];
        for (std::size_t side = 0; side < (isLine ? 1 : 3); ++side) {
            if (const auto [low, high] = std::minmax(corners[side], corners[(side + 1) % 3]); low != high)
                edges.push_back({{low, high}, index});
        }
    }
    std::ranges::sort(edges, {}, &Edge::ends);
    std::vector<Edge> sharp;
    for (auto first = edges.begin(); first != edges.end();) {
        const auto end =
            std::find_if(first, edges.end(), [&](const Edge& edge) { return edge.ends != first->ends; });
        const Vec3 normal = triangles[first->triangle].normal().unit();
        // Files do not always wind their faces alike, so the angle is measured between the directions in
        // which the faces extend from the edge, and not between their normals.
        const auto bends = [&](const Edge& other) {
            const Triangle& triangle = triangles[other.triangle];
            const Vec3 way = places[first->ends[1]] - places[first->ends[0]];
            const auto sideOf = [&](const Triangle& face) {
                return (face[0] + face[1] + face[2] - places[first->ends[0]] * 3).cross(way).unit();
            };
            return sideOf(triangle).dot(sideOf(triangles[first->triangle])) >
                       -std::cos(radians(sharpDegrees)) ||
                   normal.length() == 0;
        };
        if (end - first == 1 || std::all_of(first + 1, end, bends))
            sharp.push_back(*first);
        first = end;
    }
    return sharp;
}

/// The longest lines that the edges join into.
Outline edgeLinesOf(const Mesh& triangles)
{
    std::vector<Vec3> places;
    std::map<QRgb, std::vector<std::array<int, 2>>> byColor;
    // A texture has too many colours to keep apart.
    constexpr QRgb coarse = 0xc0c0c0;
    std::map<QRgb, std::optional<Rgb>> colors;
    for (const Edge& edge : sharpEdgesOf(triangles, places)) {
        const std::optional<Rgb> color = triangles[edge.triangle].color;
        const QRgb key = color ? color->code & coarse : 1;
        colors.try_emplace(key, color);
        byColor[key].push_back(edge.ends);
    }
    Outline lines;
    for (const auto& [key, edges] : byColor) {
        for (const Contour& line : chained(places, edges))
            lines.append({simplified(line, 0.001).points, colors[key]});
    }
    std::vector<std::pair<double, qsizetype>> byLength;
    byLength.reserve(lines.size());
    for (qsizetype index = 0; index < lines.size(); ++index)
        byLength.emplace_back(-lines.at(index).length(), index);
    std::ranges::sort(byLength);
    Outline kept;
    qsizetype points = 0;
    for (const auto& [length, index] : byLength) {
        points += std::ssize(lines.at(index).points);
        if (points > mostEdgePoints)
            break;
        kept.append(lines.at(index));
    }
    return kept;
}

/// Farthest-point sampling: of many random points, the one farthest from those chosen is taken next.
Outline surfacePointsOf(const Mesh& triangles)
{
    // The least weight lets a cloud of points be sampled too.
    constexpr double leastArea = 1e-18;
    std::vector<double> areas(triangles.size());
    std::ranges::transform(triangles, areas.begin(),
                           [](const Triangle& triangle) { return triangle.normal().length() + leastArea; });
    std::partial_sum(areas.begin(), areas.end(), areas.begin());
    std::vector<Vec3> candidates(5 * surfacePoints);
    std::vector<std::optional<Rgb>> colors;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Rng rng(index);
        const Triangle& triangle =
            triangles[std::ranges::lower_bound(areas, areas.back() * rng[0].unit()) - areas.begin()];
        colors.push_back(triangle.color);
        const double out = std::sqrt(rng[1].unit());
        candidates[index] =
            triangle[0] * (1 - out) + (triangle[1] + (triangle[2] - triangle[1]) * rng[2].unit()) * out;
    }
    Outline chosen;
    std::vector<double> clearances(candidates.size(), HUGE_VAL);
    for (std::size_t best = 0, count = 0;
         count++ < surfacePoints && clearances[best] > weldingStep * weldingStep;) {
        const Vec3 point = candidates[best];
        if (chosen.isEmpty() || chosen.last().color != colors[best])
            chosen.append({{}, colors[best]});
        chosen.last().points.push_back(point);
        for (std::size_t index = 0; index < candidates.size(); ++index)
            clearances[index] =
                std::min(clearances[index], (candidates[index] - point).dot(candidates[index] - point));
        best = std::ranges::max_element(clearances) - clearances.begin();
    }
    return chosen;
}

template <class Move>
Mesh movedMesh(Mesh mesh, Move move)
{
    for (Triangle& triangle : mesh)
        std::ranges::transform(triangle.corners, triangle.corners.begin(), move);
    return mesh;
}

Vec3 frontToTop(Vec3 point)
{
    return {point.x, point.z, 0.0 - point.y};
}

Mesh seenFrom(const Mesh& mesh, double turn, double tilt)
{
    return movedMesh(mesh, [=](Vec3 point) { return point.turned(radians(turn)).tilted(-radians(tilt)); });
}

/// Removes a floor, which may be far larger than the objects on it.
Mesh withoutFloor(const Mesh& mesh)
{
    const auto isLevel = [](const Triangle& triangle) {
        return std::abs(triangle.normal().y) >= 0.95 * triangle.normal().length();
    };
    Mesh kept = mesh;
    std::erase_if(kept, isLevel);
    if (sizeOf(kept) == 0 || sizeOf(kept) > sizeOf(mesh) / 2)
        return mesh;
    const Vec3 middle = boxOf(kept).middle();
    const double reach = sizeOf(kept);
    std::ranges::copy_if(mesh, std::back_inserter(kept), [&](const Triangle& triangle) {
        return isLevel(triangle) && std::ranges::all_of(triangle.corners, [&](Vec3 corner) {
                   return (corner - middle).length() < reach;
               });
    });
    return kept;
}

/// Converts colours to star colours, and black to grey. A model that is all grey or white loses its colours.
void convertToStarColors(Mesh& mesh)
{
    constexpr int dark = 45;
    const bool hasColors = std::ranges::any_of(mesh, [](const Triangle& triangle) {
        return triangle.color && triangle.color->color().hsvSaturationF() > 0.2 &&
               triangle.color->color().value() > dark;
    });
    for (Triangle& triangle : mesh) {
        if (!hasColors || !triangle.color)
            triangle.color.reset();
        else
            triangle.color =
                triangle.color->color().value() > dark ? starColorFor(*triangle.color) : Rgb{0x707070};
    }
}

/// Whether the edges alone show the model: neither too short nor too many, and covering its line drawing.
bool isShownBy(const Outline& edges, const Mesh& mesh)
{
    constexpr Range lengths{2, 18};
    constexpr double scrapLength = 0.06;
    constexpr double near = 0.012;
    constexpr qsizetype mostPoints = 260;
    const double length = lengthOf(edges);
    if (!lengths.holds(length) || pointsIn(edges) > mostPoints ||
        length < scrapLength * static_cast<double>(edges.size()))
        return false;
    const Outline seen = moved(edges, [](Vec3 point) {
        const Vec3 oriented = point.turned(radians(wireframeTurn)).tilted(-radians(wireframeTilt));
        return Vec3{oriented.x, oriented.y};
    });
    const std::vector<Spot> samples =
        placeAlongOutline(drawingOf(seenFrom(mesh, wireframeTurn, wireframeTilt)), 400);
    const std::vector<Spot> onEdges = placeAlongOutline(seen, qRound(length / near) + cornersOf(seen));
    const auto covered = std::ranges::count_if(samples, [&](const Spot& sample) {
        return std::ranges::any_of(onEdges, [&](const Spot& spot) {
            return std::hypot(spot.place.x - sample.place.x, spot.place.y - sample.place.y) < near;
        });
    });
    return static_cast<double>(covered) >= 0.97 * static_cast<double>(samples.size());
}

/// Turned and tilted a little. An animal or a car that points at the viewer is turned to show its side.
Mesh seenAtItsBest(const Mesh& mesh)
{
    constexpr double tilt = 12;
    const bool isEndOn = coverOf(seenFrom(mesh, 90, 0)) > 1.35 * coverOf(mesh);
    const double turn = isEndOn ? 70 : 15;
    Mesh left = seenFrom(mesh, turn, tilt);
    Mesh right = seenFrom(mesh, -turn, tilt);
    // The view with more lines is likelier to be the front, as with a head.
    return lengthOf(drawingOf(right)) > 1.02 * lengthOf(drawingOf(left)) ? right : left;
}

} // namespace

Box boxOf(const Mesh& mesh)
{
    Box box;
    for (const Triangle& triangle : mesh) {
        for (const Vec3& corner : triangle.corners)
            box.add(corner);
    }
    return box;
}

double sizeOf(const Mesh& mesh)
{
    const Vec3 size = boxOf(mesh).size();
    return mesh.empty() ? 0 : std::max({size.x, size.y, size.z});
}

form::Model modelOf(Mesh mesh)
{
    constexpr int dotsOfBody = 260;
    mesh = withoutFloor(mesh);
    const Vec3 middle = boxOf(mesh).middle();
    const double size = sizeOf(mesh);
    if (size <= 0)
        return {};
    mesh = movedMesh(std::move(mesh), [&](Vec3 point) { return (point - middle) * (1 / size); });
    convertToStarColors(mesh);
    const Outline edges = edgeLinesOf(mesh);
    const bool hasFaces =
        std::ranges::any_of(mesh, [](const Triangle& triangle) { return triangle.normal().length() > 0; });
    if (!hasFaces || isShownBy(edges, mesh))
        return {
            .filled = edges.isEmpty(), .edges = rounded(edges), .surface = rounded(surfacePointsOf(mesh))};
    mesh = seenAtItsBest(mesh);
    const Outline surface = rounded(surfacePointsOf(mesh));
    return {.edges = rounded(drawingOf(mesh)) + dotsOf(surface).mid(0, dotsOfBody), .surface = surface};
}

Mesh tippedBack(Mesh mesh)
{
    return movedMesh(std::move(mesh), frontToTop);
}

form::Model tippedBack(form::Model model)
{
    model.edges = moved(model.edges, frontToTop);
    model.surface = moved(model.surface, frontToTop);
    return model;
}

} // namespace kamuro
