#include "widgets/canvas/plan_painter.h"

#include "core/base/tr.h"
#include "core/render/scenery/scenery_kernels.h"
#include "core/text/shown_name.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"
#include <QPainter>
#include <QtMath>

namespace kamuro {
namespace {

constexpr QColor waterColor{0x10, 0x18, 0x26};
constexpr QColor landColor{0x15, 0x19, 0x18};

void paintWaterAndLand(QPainter& painter, const PlanLayout& layout, const Scene& scene)
{
    constexpr int cell = 6;
    painter.fillRect(QRect({}, layout.size), scene.hasLand() ? landColor : theme::well);
    if (!scene.hasWater())
        return;
    QImage water(layout.size / cell + QSize(1, 1), QImage::Format_ARGB32);
    for (int y = 0; y < water.height(); ++y) {
        for (int x = 0; x < water.width(); ++x) {
            const double out =
                shoreDistanceAt(layout.placeAt(QPointF(x + 0.5, y + 0.5) * cell)) * layout.scale / cell;
            water.setPixelColor(x, y, theme::faded(waterColor, std::clamp(out + 0.5, 0.0, 1.0)));
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect({}, water.size() * cell), water);
}

void paintGridAndScale(QPainter& painter, const PlanLayout& layout)
{
    const double step =
        rulerStep(48 / layout.scale * shownPerUnit(Unit::Metres)) / shownPerUnit(Unit::Metres);
    const Vec3 first = layout.placeAt({});
    const Vec3 last = layout.placeAt(QPoint(layout.size.width(), layout.size.height()));
    const auto colorOf = [](int line) { return theme::faded(theme::quiet, line == 0 ? 0.3 : 0.09); };
    for (int line = qCeil(first.x / step); line * step < last.x; ++line)
        painter.fillRect(qRound(layout.pointOf({line * step}).x()), 0, 1, layout.size.height(),
                         colorOf(line));
    for (int line = qCeil(first.z / step); line * step < last.z; ++line)
        painter.fillRect(0, qRound(layout.pointOf({0, 0, line * step}).y()), layout.size.width(), 1,
                         colorOf(line));

    const QRectF bar(10, layout.size.height() - 11, step * layout.scale, 2);
    painter.fillRect(bar, theme::quiet);
    painter.setPen(theme::quiet);
    painter.drawText(bar.topLeft() - QPointF(0, 4), quantityText(step, Unit::Metres, 2));
    painter.drawText(QRect({}, layout.size).adjusted(0, 0, -10, -6), Qt::AlignRight | Qt::AlignBottom,
                     Tr::tr("↓ Audience"));
}

void paintFieldOfView(QPainter& painter, const PlanLayout& layout, const Camera& camera)
{
    const auto edgeAt = [&](double x) {
        return layout.pointOf(camera.eye +
                              (camera.ahead() + camera.right * ((x - camera.centre.x()) / camera.focal)) *
                                  (1.25 * camera.distance));
    };
    const QPointF eye = layout.pointOf(camera.eye);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::text, 0.045));
    painter.drawPolygon(QPolygonF{{eye, edgeAt(camera.outline.left()), edgeAt(camera.outline.right())}});
    theme::icon("camera").paint(&painter, QRectF(eye - QPointF(8, 8), QSizeF(16, 16)).toRect());
}

/// It is left out where it would cover another.
void paintLabel(QPainter& painter, QPointF top, const QString& text, QRegion& taken)
{
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 120);
    QRect area({}, painter.fontMetrics().size(0, shown) + QSize(6, 0));
    area.moveTopLeft((top - QPointF(area.width() / 2.0, 0)).toPoint());
    if (taken.intersects(area))
        return;
    taken += area;
    painter.drawText(area, Qt::AlignCenter, shown);
}

} // namespace

QPolygonF PlanLayout::outlineOf(const Structure& structure) const
{
    constexpr double leastPixels = 9;
    const double least = leastPixels / scale / structure.metres();
    const double x = std::max(structure.bounds().max.x, least);
    const double z = std::max(structure.bounds().max.z, least);
    QPolygonF outline;
    for (const Vec3 corner : {Vec3{-x, 0, -z}, Vec3{x, 0, -z}, Vec3{x, 0, z}, Vec3{-x, 0, z}})
        outline.append(pointOf(structure.toSite(corner)));
    return outline;
}

void paintPlanGround(QPainter& painter, const PlanLayout& layout, const Scene& scene, const Camera& camera)
{
    paintWaterAndLand(painter, layout, scene);
    paintFieldOfView(painter, layout, camera);
    paintGridAndScale(painter, layout);
}

void paintPlanSite(QPainter& painter, const PlanLayout& layout, const SiteSelection& site)
{
    const Show& show = site.document().show();
    QRegion taken;
    for (const Structure& structure : show.structures) {
        const QPolygonF outline = layout.outlineOf(structure);
        const bool isSelected = site.structures().contains(structure.id);
        painter.setPen(QPen(isSelected ? theme::accent : theme::faded(theme::quiet, 0.7), 1.2));
        painter.setBrush(theme::faded(structure.lamps.color(), 0.2));
        painter.drawPolygon(outline);
        painter.setPen(isSelected ? theme::accent : theme::text);
        const QRectF around = outline.boundingRect();
        paintLabel(painter, {around.center().x(), around.top() - painter.fontMetrics().height() - 1},
                   shownName(structure.name), taken);
    }
    const QRectF inSight = QRectF({}, layout.size).adjusted(-60, -20, 60, 20);
    for (const Position& position : show.positions) {
        const QPointF at = layout.pointOf(position.place());
        if (!inSight.contains(at))
            continue;
        const bool isSelected = site.positions().contains(position.id);
        painter.setPen(QPen(theme::well, 1));
        painter.setBrush(isSelected ? theme::accent : theme::text);
        painter.drawEllipse(at, 3.5, 3.5);
        painter.setPen(isSelected ? theme::accent : theme::quiet);
        const int number = position.numberInRow();
        if (number != 0 || !position.structure)
            paintLabel(painter, at + QPointF(0, 5),
                       number != 0 ? QString::number(number)
                                   : (position.guessed ? "≈ " : "") + shownName(position.name),
                       taken);
    }
}

} // namespace kamuro
