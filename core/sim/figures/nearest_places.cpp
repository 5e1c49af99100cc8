#include "core/sim/figures/nearest_places.h"

#include <algorithm>

namespace kamuro {

NearestPlaces::NearestPlaces(std::span<const Vec3> places)
{
    for (const Vec3& place : places)
        m_fromLeft.emplace_back(place, m_fromLeft.size());
    std::ranges::sort(m_fromLeft, {}, [](const auto& entry) { return entry.first.x; });
}

int NearestPlaces::nearestTo(Vec3 place) const
{
    std::pair best(HUGE_VAL, 0);
    // Returns false once all further places in that direction are too far off.
    const auto offer = [&](const std::pair<Vec3, int>& entry) {
        const Vec3 way = entry.first - place;
        best = std::min(best, {way.dot(way), entry.second});
        return way.x * way.x <= best.first;
    };
    const auto middle =
        std::ranges::lower_bound(m_fromLeft, place.x, {}, [](const auto& entry) { return entry.first.x; });
    auto left = std::make_reverse_iterator(middle);
    auto right = middle;
    while (left != m_fromLeft.rend() || right != m_fromLeft.end()) {
        if (left != m_fromLeft.rend())
            left = offer(*left) ? std::next(left) : m_fromLeft.rend();
        if (right != m_fromLeft.end())
            right = offer(*right) ? std::next(right) : m_fromLeft.end();
    }
    return best.second;
}

} // namespace kamuro
