#include "core/shapes/paths.h"

#include <algorithm>

namespace kamuro {

QPainterPath pathOf(const Outline& outline)
{
    QPainterPath path;
    for (const Contour& contour : outline) {
        QPolygonF line;
        for (const Vec3& point : contour.points)
            line.append({point.x, point.y});
        path.addPolygon(line);
    }
    return path;
}

double distanceToSegment(Vec3 point, Vec3 from, Vec3 to)
{
    const Vec3 way = to - from;
    const double fraction =
        way.dot(way) > 0 ? std::clamp((point - from).dot(way) / way.dot(way), 0.0, 1.0) : 0;
    return (point - from - way * fraction).length();
}

Outline chained(const std::vector<Vec3>& places, const std::vector<std::array<int, 2>>& links)
{
    std::vector<std::vector<std::size_t>> linksAt(places.size());
    for (std::size_t link = 0; link < links.size(); ++link) {
        for (const int end : links[link])
            linksAt[end].push_back(link);
    }
    Outline lines;
    std::vector<bool> used(links.size());
    const auto follow = [&](int place, std::size_t link) {
        Contour& line = lines.emplace_back(Contour{{places[place]}, {}});
        while (!used[link]) {
            used[link] = true;
            place = links[link][0] + links[link][1] - place;
            line.points.push_back(places[place]);
            if (linksAt[place].size() == 2)
                link = linksAt[place][0] + linksAt[place][1] - link;
        }
    };
    // Open lines are taken first; the links that remain form loops.
    for (const bool loops : {false, true}) {
        for (int place = 0; place < std::ssize(places); ++place) {
            for (const std::size_t link : linksAt[place]) {
                if (!used[link] && (loops || linksAt[place].size() != 2))
                    follow(place, link);
            }
        }
    }
    return lines;
}

Contour simplified(const Contour& contour, double tolerance)
{
    std::vector<Vec3> points = contour.points;
    if (points.size() < 3)
        return contour;
    if (contour.closed()) {
        // The first point is always kept, so start at one that would be kept anyway.
        points.pop_back();
        const Vec3 first = points.front();
        std::ranges::rotate(points, std::ranges::max_element(
                                        points, {}, [&](Vec3 point) { return (point - first).length(); }));
        points.push_back(points.front());
    }
    Contour kept{{points.front()}, contour.color};
    std::size_t from = 0;
    // A zigzag would take quadratic time. Once this budget is spent, ranges are split in the middle.
    auto workLeft = 40 * std::ssize(points) + 100'000;
    for (std::vector<std::size_t> ends{points.size() - 1}; !ends.empty();) {
        std::size_t furthest = from;
        double distance = tolerance;
        for (std::size_t index = from + 1; index < ends.back(); ++index) {
            if (const double off = distanceToSegment(points[index], points[from], points[ends.back()]);
                off > distance) {
                furthest = index;
                distance = off;
            }
        }
        workLeft -= static_cast<std::ptrdiff_t>(ends.back() - from);
        if (furthest != from) {
            ends.push_back(workLeft > 0 ? furthest : (from + ends.back()) / 2);
        } else {
            from = ends.back();
            ends.pop_back();
            kept.points.push_back(points[from]);
        }
    }
    return kept;
}

} // namespace kamuro
