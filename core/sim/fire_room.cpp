#include "core/sim/fire_room.h"

namespace kamuro {
namespace {

Box boxAround(const std::vector<Vec3>& places)
{
    Box box;
    for (const Vec3& place : places)
        box.add(place);
    return box;
}

/// A grid of square cells for finding nearby 2D points.
class StarMap {
public:
    StarMap(const std::vector<Vec3>& places, double cellMetres) : m_box(boxAround(places))
    {
        m_cellMetres = std::max({cellMetres, m_box.size().x / mostCells, m_box.size().y / mostCells});
        m_cells = cellOf(m_box.max) + QPoint(1, 1);
        m_stars.resize(static_cast<std::size_t>(m_cells.x()) * m_cells.y());
        for (const Vec3& place : places)
            m_stars[cellOf(place).y() * m_cells.x() + cellOf(place).x()].push_back(place);
    }

    /// Visits every point within one cell width of `place`, and some that are further away.
    template <class Visit>
    void forEachNear(Vec3 place, const Visit& visit) const
    {
        const QPoint cell = cellOf(place);
        for (int y = std::max(0, cell.y() - 1); y < std::min(m_cells.y(), cell.y() + 2); ++y) {
            for (int x = std::max(0, cell.x() - 1); x < std::min(m_cells.x(), cell.x() + 2); ++x)
                std::ranges::for_each(m_stars[y * m_cells.x() + x], visit);
        }
    }

private:
    static constexpr double mostCells = 400;

    QPoint cellOf(Vec3 place) const
    {
        return {static_cast<int>(std::floor((place.x - m_box.min.x) / m_cellMetres)),
                static_cast<int>(std::floor((place.y - m_box.min.y) / m_cellMetres))};
    }

    Box m_box;
    double m_cellMetres = 1;
    QPoint m_cells;
    std::vector<std::vector<Vec3>> m_stars;
};

} // namespace

void dimCrowdedStars(Cluster& cluster, double age, double spacing)
{
    // A neighbour's weight falls to 0 at this many spacings. On a line the weights also sum to this number.
    constexpr double reach = 2.5;
    constexpr double tolerance = 1.15;
    const std::vector<Vec3> places = flatPlacesOf(cluster, age);
    const StarMap map(places, reach * spacing);
    for (int star = 0; star < cluster.stars(); ++star) {
        double crowd = 0;
        map.forEachNear(places[star], [&](Vec3 other) {
            crowd += std::max(0.0, 1 - (other - places[star]).length() / (reach * spacing));
        });
        cluster.packets[star / packetStars].power[star % packetStars] *=
            static_cast<float>(std::min(1.0, tolerance * reach / crowd));
    }
}

std::vector<Vec3> flatPlacesOf(const Cluster& cluster, double age)
{
    std::vector<Vec3> places;
    for (const StarPacket& packet : cluster.packets) {
        for (int lane = 0; lane < packet.count; ++lane) {
            const Vec3 place = cluster.stateOf(packet, lane, age).place;
            places.push_back({place.x, place.y, 0});
        }
    }
    return places;
}

std::vector<FireRoom> roomsOf(const std::vector<Vec3>& own, const std::vector<Vec3>& all, double spacing,
                              double drop)
{
    constexpr int steps = 32;
    constexpr double halfWidth = 0.6;
    const StarMap map(all, spacing);
    const auto freeMetres = [&](Vec3 from, Vec3 way) {
        for (int step = 1; step <= steps; ++step) {
            const Vec3 at = from + way * (step * spacing);
            bool isTaken = false;
            map.forEachNear(
                at, [&](Vec3 other) { isTaken = isTaken || (other - at).length() < halfWidth * spacing; });
            if (isTaken)
                return static_cast<float>(step * spacing);
        }
        return HUGE_VALF;
    };

    std::vector<FireRoom> rooms((own.size() + packetStars - 1) / packetStars);
    const Vec3 focus = boxAround(own).middle() - Vec3{0, drop, 0};
    for (int star = 0; star < std::ssize(own); ++star) {
        FireRoom& room = rooms[star / packetStars];
        const int lane = star % packetStars;
        const Vec3 place = own[star];
        const Vec3 inward = (focus - place).unit();
        put(room.inward, lane, inward);
        room.inside[lane] = freeMetres(place, inward);
        room.below[lane] = freeMetres(place, {0, -1, 0});
        room.above[lane] = freeMetres(place, {0, 1, 0});
    }
    return rooms;
}

} // namespace kamuro
