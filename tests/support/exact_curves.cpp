#include "tests/support/exact_curves.h"

#include <QList>
#include <algorithm>

namespace kamuro::test {
namespace {

Vec3 nearestOf(const Points& points, Vec3 point)
{
    return *std::ranges::min_element(points, {},
                                     [&](Vec3 other) { return (other - point).dot(other - point); });
}

std::pair<Vec3, Vec3> cornersOf(const Points& points)
{
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec3::x);
    const auto [bottom, top] = std::ranges::minmax(points, {}, &Vec3::y);
    const auto [back, front] = std::ranges::minmax(points, {}, &Vec3::z);
    return {{left.x, bottom.y, back.z}, {right.x, top.y, front.z}};
}

} // namespace

Points curvePoints(const std::function<Vec3(double)>& pointAt)
{
    constexpr int count = 12'000;
    Points points;
    for (int step = 0; step <= count; ++step)
        points.push_back(pointAt(tau * step / count));
    return points;
}

Vec3 middleOf(const Points& points)
{
    const auto [low, high] = cornersOf(points);
    return (low + high) * 0.5;
}

Vec3 sizeOf(const Points& points)
{
    const auto [low, high] = cornersOf(points);
    return high - low;
}

Points scaledTo(Points points, double diameter)
{
    const Vec3 size = sizeOf(points);
    for (Vec3& point : points)
        point = point * (diameter / std::max(size.x, size.y));
    return points;
}

double distanceTo(const Points& points, Vec3 point)
{
    return (nearestOf(points, point) - point).length();
}

double worstMiss(const Points& stars, const Points& curve)
{
    Vec3 drift = middleOf(stars) - middleOf(curve);
    double worst = 0;
    for (int round = 0; round < 5; ++round) {
        Vec3 sum;
        worst = 0;
        for (const Vec3& star : stars) {
            const Vec3 miss = star - drift - nearestOf(curve, star - drift);
            sum += miss;
            worst = std::max(worst, miss.length());
        }
        drift += sum * (1.0 / static_cast<double>(stars.size()));
    }
    return worst;
}

Points heartPoints()
{
    return curvePoints([](double t) {
        return Vec3{16 * std::pow(std::sin(t), 3),
                    13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t)};
    });
}

Points pointsOfCsv(const QByteArray& csv)
{
    Points stars;
    for (const QByteArray& line : csv.trimmed().split('\n').mid(1)) {
        const QList<QByteArray> cells = line.split(',');
        stars.push_back({cells[1].toDouble(), cells[2].toDouble(), cells[3].toDouble()});
    }
    return stars;
}

} // namespace kamuro::test
