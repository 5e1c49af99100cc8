#include "core/shapes/spacing.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace kamuro {
namespace {

constexpr double samePoint = 1e-9;

/// A stretch of a contour between two corners, with a star on its start.
struct Segment {
    Contour line;
    int stroke = 0;
    bool looseEnd = false; ///< No segment follows, so it has a star on its end too.
    int gaps = 1;
};

bool isCorner(Vec3 before, Vec3 point, Vec3 after)
{
    static const double bend = std::cos(radians(28));
    return (point - before).unit().dot((after - point).unit()) < bend;
}

void splitAtCorners(Contour contour, int stroke, std::vector<Segment>& segments)
{
    auto& points = contour.points;
    const bool closed = contour.closed();
    if (closed && !isCorner(points[points.size() - 2], points[0], points[1])) {
        // Start at a corner, if there is one, so that no segment is cut where the contour happens to begin.
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            if (isCorner(points[i - 1], points[i], points[i + 1])) {
                points.pop_back();
                std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(i));
                points.push_back(points.front());
                break;
            }
        }
    }
    Contour line{{points.front()}, contour.color};
    for (std::size_t i = 1; i < points.size(); ++i) {
        line.points.push_back(points[i]);
        if (i + 1 < points.size() && isCorner(points[i - 1], points[i], points[i + 1])) {
            segments.push_back({line, stroke});
            line.points = {points[i]};
        }
    }
    segments.push_back({line, stroke, !closed && points.size() > 1});
}

int fewestStars(const std::vector<Segment>& segments)
{
    return static_cast<int>(std::ssize(segments) + std::ranges::count(segments, true, &Segment::looseEnd));
}

/// Cuts at corners if the stars suffice, else keeps contours whole, else only the longest of them.
std::vector<Segment> runsFor(const Outline& outline, int count)
{
    std::vector<Segment> cut;
    std::vector<Segment> whole;
    for (Contour contour : outline) {
        const auto repeats =
            std::ranges::unique(contour.points, [](Vec3 a, Vec3 b) { return (a - b).length() < samePoint; });
        contour.points.erase(repeats.begin(), repeats.end());
        if (contour.points.empty())
            continue;
        const auto stroke = static_cast<int>(whole.size());
        splitAtCorners(contour, stroke, cut);
        whole.push_back({contour, stroke});
    }
    if (fewestStars(cut) <= count)
        return cut;
    std::ranges::stable_sort(whole, std::greater(),
                             [](const Segment& segment) { return segment.line.length(); });
    whole.resize(std::min(whole.size(), static_cast<std::size_t>(count)));
    return whole;
}

/// Gives each further star to the segment whose stars would be furthest apart without it.
void distributeStars(std::vector<Segment>& segments, int spare)
{
    std::vector<double> lengths;
    std::priority_queue<std::pair<double, std::size_t>> widest;
    for (const Segment& segment : segments) {
        // The least length lets dots share the spare stars if there are no lines.
        lengths.push_back(std::max(segment.line.length(), samePoint));
        widest.emplace(lengths.back() / 1.5, lengths.size() - 1);
    }
    for (; spare > 0; --spare) {
        const std::size_t index = widest.top().second;
        widest.pop();
        widest.emplace(lengths[index] / (++segments[index].gaps + 0.5), index);
    }
}

void placeStars(const Segment& segment, std::vector<Spot>& spots)
{
    const auto& points = segment.line.points;
    const double gap = segment.line.length() / segment.gaps;
    std::size_t index = 0;
    double passed = 0;
    for (int star = 0; star < segment.gaps; ++star) {
        const double wanted = star * gap;
        while (index + 2 < points.size() && passed + (points[index + 1] - points[index]).length() < wanted) {
            passed += (points[index + 1] - points[index]).length();
            ++index;
        }
        const Vec3 ahead = points[std::min(index + 1, points.size() - 1)] - points[index];
        spots.push_back(
            {points[index] + ahead.unit() * (wanted - passed), segment.line.color, segment.stroke});
    }
    if (segment.looseEnd)
        spots.push_back({points.back(), segment.line.color, segment.stroke});
}

} // namespace

int cornersOf(const Outline& outline)
{
    return fewestStars(runsFor(outline, std::numeric_limits<int>::max()));
}

std::vector<Spot> placeAlongOutline(const Outline& outline, int count)
{
    std::vector<Segment> segments = runsFor(outline, count);
    if (segments.empty() || count < 1)
        return {};
    distributeStars(segments, count - fewestStars(segments));
    std::vector<Spot> spots;
    for (const Segment& segment : segments)
        placeStars(segment, spots);
    return spots;
}

} // namespace kamuro
