#include "core/shapes/skeleton.h"

#include "core/shapes/paths.h"
#include <QPolygon>
#include <algorithm>
#include <map>
#include <span>

namespace kamuro {
namespace {

/// Clockwise from above.
constexpr std::array<QPoint, 8> around{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A number for each pixel of a patch, from 1, and 0 around it.
class Patch {
public:
    explicit Patch(const std::vector<QPoint>& pixels)
        : m_box(QPolygon(QList<QPoint>(pixels.begin(), pixels.end())).boundingRect().adjusted(-1, -1, 1, 1)),
          m_numbers(static_cast<std::size_t>(m_box.width()) * m_box.height())
    {
        int number = 0;
        for (const QPoint pixel : pixels)
            (*this)[pixel] = ++number;
    }

    int& operator[](QPoint pixel)
    {
        return m_numbers[(pixel.y() - m_box.top()) * m_box.width() + pixel.x() - m_box.left()];
    }

private:
    QRect m_box;
    std::vector<int> m_numbers;
};

/// The Zhang–Suen thinning rule, which erodes two sides in one pass and the other two in the next.
bool isPeeled(Patch& patch, QPoint pixel, int pass)
{
    std::array<bool, around.size()> set{};
    std::ranges::transform(around, set.begin(), [&](QPoint step) { return patch[pixel + step] > 0; });
    const auto neighbours = std::ranges::count(set, true);
    int runs = 0;
    for (std::size_t index = 0; index < set.size(); ++index)
        runs += !set[index] && set[(index + 1) % set.size()] ? 1 : 0;
    const bool isSheltered =
        pass % 2 == 0 ? set[2] && set[4] && (set[0] || set[6]) : set[0] && set[6] && (set[2] || set[4]);
    return neighbours >= 3 && neighbours <= 6 && runs == 1 && !isSheltered;
}

std::vector<QPoint> thinned(std::vector<QPoint> pixels)
{
    Patch patch(pixels);
    for (int pass = 0, idle = 0; idle < 2; ++pass) {
        const auto peeled =
            std::ranges::partition(pixels, [&](QPoint pixel) { return !isPeeled(patch, pixel, pass); });
        idle = peeled.empty() ? idle + 1 : 0;
        for (const QPoint pixel : peeled)
            patch[pixel] = 0;
        pixels.erase(peeled.begin(), peeled.end());
    }
    return pixels;
}

/// How far a point of a line is from the edge of its patch.
double depthAt(Patch& patch, Vec3 point)
{
    const QPoint pixel(qRound(point.x), qRound(-point.y));
    double depth = HUGE_VAL;
    for (const QPoint step : around) {
        int steps = 1;
        while (patch[pixel + step * steps] > 0)
            ++steps;
        depth = std::min(depth, (steps - 0.5) * std::hypot(step.x(), step.y()));
    }
    return depth;
}

Outline linesThrough(const std::vector<QPoint>& pixels)
{
    Patch patch(pixels);
    std::vector<Vec3> places;
    std::vector<std::array<int, 2>> links;
    for (const QPoint pixel : pixels) {
        places.push_back({pixel.x() + 0.0, 0.0 - pixel.y()});
        for (const QPoint step : std::span(around).subspan(1, 4)) {
            const bool cutsCorner = step.manhattanLength() == 2 && (patch[pixel + QPoint(step.x(), 0)] > 0 ||
                                                                    patch[pixel + QPoint(0, step.y())] > 0);
            if (patch[pixel + step] > 0 && !cutsCorner)
                links.push_back({patch[pixel] - 1, patch[pixel + step] - 1});
        }
    }
    return chained(places, links);
}

} // namespace

Outline skeletonOf(const std::vector<QPoint>& pixels)
{
    Outline lines = linesThrough(thinned(pixels));
    // Thinning leaves spurs at corners and bumps.
    std::map<std::pair<double, double>, int> endsAt;
    for (const Contour& line : std::as_const(lines)) {
        for (const Vec3& end : {line.points.front(), line.points.back()})
            ++endsAt[{end.x, end.y}];
    }
    const auto isFree = [&](Vec3 end) { return endsAt[{end.x, end.y}] == 1; };
    Patch patch(pixels);
    lines.removeIf([&](const Contour& line) {
        const auto [first, last] = std::pair(line.points.front(), line.points.back());
        if (!isFree(first) && !isFree(last) && !line.closed())
            return false;
        const auto [tip, root] = std::minmax({depthAt(patch, first), depthAt(patch, last)});
        // A spur runs out into a corner, while a short stroke ends inside its own width.
        return line.length() + 2 * tip < 1.7 * root + 2 || line.length() < 0.4 * root + 2;
    });
    for (Contour& line : lines) {
        // A closed line would be taken for the edge of an area.
        if (line.closed())
            line.points.pop_back();
        line = simplified(line, 1.5);
    }
    return lines;
}

} // namespace kamuro
