#include "core/shapes/mesh.h"

#include "core/base/rng.h"
#include "core/shapes/paths.h"
#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace kamuro {
namespace {

/// Corners that are nearer than about this are one.
constexpr double weldingStep = 1e-5;
constexpr double sharpDegrees = 35;
constexpr qsizetype mostEdgePoints = 20'000;
constexpr std::size_t surfacePoints = 4000;

struct Edge {
    std::array<int, 2> ends;
    int triangle = 0;
};

Vec3 normalOf(const Triangle& triangle)
{
    return (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
}

/// The numbers in `places` of the ends of each edge that is a border, or where faces meet at an angle.
std::vector<std::array<int, 2>> sharpEdgesOf(const Triangles& triangles, std::vector<Vec3>& places)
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
    std::vector<std::array<int, 2>> sharp;
    for (auto first = edges.begin(); first != edges.end();) {
        const auto end =
            std::find_if(first, edges.end(), [&](const Edge& edge) { return edge.ends != first->ends; });
        const Vec3 normal = normalOf(triangles[first->triangle]).unit();
        // Files do not always wind their faces alike, so each is told by the side of the edge that it lies
        // on.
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
            sharp.push_back(first->ends);
        first = end;
    }
    return sharp;
}

/// The longest lines that the edges join into.
Outline edgeLinesOf(const Triangles& triangles)
{
    std::vector<Vec3> places;
    const std::vector<std::array<int, 2>> edges = sharpEdgesOf(triangles, places);
    Outline lines = chained(places, edges);
    for (Contour& line : lines)
        line = simplified(line, 0.001);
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

/// Each point is the one of many random ones that is farthest from those before it.
Contour surfacePointsOf(const Triangles& triangles)
{
    // The least weight lets a cloud of points be sampled too.
    constexpr double leastArea = 1e-18;
    std::vector<double> areas(triangles.size());
    std::ranges::transform(triangles, areas.begin(),
                           [](const Triangle& triangle) { return normalOf(triangle).length() + leastArea; });
    std::partial_sum(areas.begin(), areas.end(), areas.begin());
    std::vector<Vec3> candidates(5 * surfacePoints);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Rng rng(index);
        const Triangle& triangle =
            triangles[std::ranges::lower_bound(areas, areas.back() * rng[0].unit()) - areas.begin()];
        const double out = std::sqrt(rng[1].unit());
        candidates[index] =
            triangle[0] * (1 - out) + (triangle[1] + (triangle[2] - triangle[1]) * rng[2].unit()) * out;
    }
    Contour chosen;
    std::vector<double> clearances(candidates.size(), HUGE_VAL);
    for (std::size_t best = 0;
         chosen.points.size() < surfacePoints && clearances[best] > weldingStep * weldingStep;) {
        const Vec3 point = chosen.points.emplace_back(candidates[best]);
        for (std::size_t index = 0; index < candidates.size(); ++index)
            clearances[index] =
                std::min(clearances[index], (candidates[index] - point).dot(candidates[index] - point));
        best = std::ranges::max_element(clearances) - clearances.begin();
    }
    return chosen;
}

} // namespace

form::Model modelOf(Triangles triangles)
{
    Box box;
    for (const Triangle& triangle : triangles) {
        for (const Vec3& corner : triangle)
            box.add(corner);
    }
    const double size = std::max({box.size().x, box.size().y, box.size().z});
    if (triangles.empty() || size <= 0)
        return {};
    for (Triangle& triangle : triangles) {
        for (Vec3& corner : triangle)
            corner = (corner - box.middle()) * (1 / size);
    }
    form::Model model{.edges = rounded(edgeLinesOf(triangles)),
                      .surface = rounded({surfacePointsOf(triangles)})};
    // Edges show a model if they reach across it, and are neither scraps nor a tangle.
    constexpr double reach = 0.85;
    constexpr Range lengths{2, 70};
    constexpr double scrapLength = 0.06;
    const double length = lengthOf(model.edges);
    model.filled = boxOf(model.edges).size().length() < reach * box.size().length() / size ||
                   length < lengths.min || length > lengths.max ||
                   length < scrapLength * static_cast<double>(model.edges.size());
    return model;
}

} // namespace kamuro
