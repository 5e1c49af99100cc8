#include "core/shapes/filling.h"

#include "core/shapes/paths.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

constexpr int mapSide = 512;

/// A picture in which each pixel inside holds the number, from 1, of a contour of its colour.
/// A `margin` along the contours counts as outside.
QImage regionMap(const Outline& outline, double margin)
{

    QImage map(mapSide, mapSide, QImage::Format_RGB32);
    map.fill(Qt::black);
    QPainter painter(&map);
    painter.scale(mapSide, mapSide);
    painter.translate(QPointF(0.5, 0.5) - boundsOf(outline).center());
    for (const auto& [first, contours] : areasOf(outline))
        painter.fillPath(pathOf(contours), QColor::fromRgb(static_cast<QRgb>(first + 1)));
    if (margin > 0) {
        painter.setPen(QPen(Qt::black, 2 * margin, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPath(pathOf(outline));
        // A dot has no path.
        for (const Contour& contour : outline) {
            if (contour.points.size() == 1)
                painter.drawEllipse(QPointF(contour.points.front().x, contour.points.front().y), margin / 2,
                                    margin / 2);
        }
    }
    return map;
}

std::vector<Spot> innerStars(const Outline& outline, double gap)
{
    const QImage map = regionMap(outline, 0.6 * gap);
    const QPointF middle = boundsOf(outline).center();
    const int reach = static_cast<int>(0.6 / gap) + 1;
    std::vector<Spot> spots;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const QPointF at(gap * (column + (row % 2 == 0 ? 0 : 0.5)), gap * honeycombRow * row);
            const QPoint pixel = ((at + QPointF(0.5, 0.5)) * mapSide - QPointF(0.5, 0.5)).toPoint();
            const int number = map.valid(pixel) ? static_cast<int>(map.pixel(pixel) & RGB_MASK) : 0;
            if (number > 0)
                spots.push_back({{middle.x() + at.x(), middle.y() + at.y()},
                                 outline[number - 1].color,
                                 number - 1,
                                 true});
        }
    }
    return spots;
}

} // namespace

std::vector<std::pair<qsizetype, Outline>> areasOf(const Outline& outline)
{
    std::map<qint64, std::pair<qsizetype, Outline>> byColor;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const Contour& contour = outline[index];
        const auto entry =
            byColor.try_emplace(contour.color ? qint64{contour.color->code} : -1, index, Outline()).first;
        if (contour.closed())
            entry->second.second.append(contour);
    }
    std::vector<std::pair<qsizetype, Outline>> areas;
    areas.reserve(byColor.size());
    for (const auto& [color, area] : byColor)
        areas.push_back(area);
    // The colour with the shorter contours on average comes later, and so lies on top.
    std::ranges::stable_sort(areas, std::greater(), [](const auto& area) {
        return lengthOf(area.second) / static_cast<double>(area.second.size() + 1);
    });
    return areas;
}

double areaOf(const Outline& outline)
{
    const QImage map = regionMap(outline, 0);
    const auto* pixels = reinterpret_cast<const QRgb*>(map.constBits());
    constexpr int all = mapSide * mapSide;
    return 1 - static_cast<double>(std::count(pixels, pixels + all, qRgb(0, 0, 0))) / all;
}

std::vector<Spot> fillWithStars(const Outline& outline, int count)
{
    // count = rim / gap + (area − rim · 0.6 · gap) / (honeycombRow · gap²), solved for the gap.
    const double rim = lengthOf(outline) * (1 - 0.6 / honeycombRow);
    const double gap =
        (rim + std::sqrt(rim * rim + 4 * count * areaOf(outline) / honeycombRow)) / (2 * count);
    std::vector<Spot> inner = innerStars(outline, std::max({gap, lengthOf(outline) / count, 2.0 / mapSide}));
    inner.resize(std::min<std::size_t>(inner.size(), count - 1));
    std::vector<Spot> spots = placeAlongOutline(outline, count - static_cast<int>(inner.size()));
    spots.insert(spots.end(), inner.begin(), inner.end());
    return spots;
}

} // namespace kamuro
