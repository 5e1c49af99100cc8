#include "widgets/canvas/guides.h"

#include "core/shapes/spots.h"
#include "core/sim/star_colors.h"
#include "core/text/shown_name.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"

#include <QLocale>
#include <QPainter>
#include <span>

namespace kamuro {
namespace {

QRectF pillFor(const QPainter& painter, const QString& text)
{
    return {{}, painter.fontMetrics().size(0, text) + QSizeF(18, 6)};
}

void paintPill(QPainter& painter, const QRectF& pill, const QString& text)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::panel, 0.8));
    const double radius = pillFor(painter, {}).height() / 2;
    painter.drawRoundedRect(pill, radius, radius);
    painter.setPen(theme::quiet);
    painter.drawText(pill.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace

void paintHeightScale(QPainter& painter, const Camera& camera)
{
    const double step =
        rulerStep(56 / camera.scale * shownPerUnit(Unit::Metres)) / shownPerUnit(Unit::Metres);
    const double middle = (camera.eye + camera.forward * camera.distance).x;
    const auto heightAt = [&](double row) { return camera.eye.y + (camera.centre.y() - row) / camera.scale; };
    const double lowest = std::max(0.0, heightAt(camera.size.height()));
    const double highest = heightAt(10);
    painter.setPen(theme::faded(theme::quiet, 0.65));
    for (int tick = std::max(1, static_cast<int>(std::ceil(lowest / step))); tick * step <= highest; ++tick) {
        const double y = std::round(camera.project({middle, tick * step}).y()) + 0.5;
        painter.drawLine(QPointF(0, y), QPointF(6, y));
        painter.drawText(QRectF(10, y - 10, 90, 20), Qt::AlignVCenter,
                         quantityText(tick * step, Unit::Metres, 2));
    }
}

void paintPictureOutline(QPainter& painter, const Camera& camera)
{
    const QRect picture = camera.outline.toRect();
    for (const QRect& outside : QRegion(QRect({}, camera.size)) - picture)
        painter.fillRect(outside, theme::faded(theme::well, 0.62));
    painter.setPen(theme::faded(theme::quiet, 0.3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(picture).adjusted(-0.5, -0.5, 0.5, 0.5));
}

void paintPositions(QPainter& painter, const Camera& camera, const Show& show)
{
    std::vector<std::pair<QPointF, const Position*>> marks;
    for (const Position& position : show.positions) {
        if (camera.faces(position.place()))
            marks.emplace_back(camera.project(position.place()), &position);
    }
    std::ranges::stable_sort(marks, {}, [](const auto& mark) { return mark.first.x(); });
    // A photo is busy, and does not show where the ground line is.
    const bool overPhoto = show.settings.scene.isPhoto();
    const QColor color = overPhoto ? theme::text : theme::faded(theme::quiet, 0.65);
    if (overPhoto) {
        const double ground = std::round(camera.project({}).y()) + 0.5;
        painter.setPen(QPen(theme::faded(color, 0.5), 1, Qt::DashLine));
        painter.drawLine(QPointF(camera.outline.left(), ground), QPointF(camera.outline.right(), ground));
    }
    double labelledTo = -HUGE_VAL;
    for (const auto& [point, position] : marks) {
        const double x = point.x();
        const double y = point.y();
        painter.fillRect(QRectF(x - 1.5, y - 5, 3, 5), color);
        const QString name = painter.fontMetrics().elidedText(
            (position->guessed ? "≈ " : "") + shownName(position->name), Qt::ElideRight, 120);
        const double width = painter.fontMetrics().horizontalAdvance(name);
        // The names of positions on a structure would cover it.
        if (position->structure || x - width / 2 < labelledTo)
            continue;
        labelledTo = x + width / 2 + 8;
        painter.setPen(color);
        painter.drawText(QRectF(x - 70, y + 1, 140, 18), Qt::AlignHCenter | Qt::AlignTop, name);
    }
}

void paintOutline(QPainter& painter, const Camera& camera, const Preset& preset, Vec3 centre, double angle)
{
    constexpr std::size_t mostLayers = 4;
    for (const Layer& layer : std::span(preset.layers).first(std::min(preset.layers.size(), mostLayers))) {
        if (layer.hidden || (&layer != &preset.layers.front() && !layer.shape.isFigure()))
            continue;
        const std::vector<Spot> spots = placeAlongOutline(
            outlineOf(layer.shape), layer.shape.isFigure() ? std::min(*layer.stars, 400) : 60);
        const std::vector<Rgb> colors = starColors(layer, spots, Rng(1));
        for (std::size_t index = 0; index < spots.size(); ++index) {
            painter.setPen(
                QPen(theme::faded(colors[index].color().lighter(130), 0.55), 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoint(camera.project(
                centre + (layer.offset + spots[index].place * *layer.diameter).rotated(-radians(angle))));
        }
    }
}

void paintWayAndBurst(QPainter& painter, const Camera& camera, const ScheduledCue& scheduled)
{
    constexpr int steps = 24;
    const Ascent ascent = ascentOf(scheduled.launch);
    const Vec3 centre = scheduled.origin + ascent.burst.place;
    if (!camera.faces(centre))
        return;
    QPolygonF way;
    for (int step = 0; step <= steps && scheduled.launch.liftTime > 0; ++step) {
        const Kinematics state = flyTo(ascent.start, ascent.forces, scheduled.launch.liftTime * step / steps);
        way.append(camera.project(scheduled.origin + state.place));
    }
    painter.setPen(QPen(theme::faded(theme::accent, 0.4), 1, Qt::DashLine));
    painter.drawPolyline(way);
    paintOutline(painter, camera, *scheduled.preset, centre, scheduled.launch.lean());
}

void paintHandle(QPainter& painter, const Camera& camera, const ScheduledCue& scheduled, bool selected)
{
    const Vec3 handle = handleOf(scheduled);
    if (!camera.faces(handle))
        return;
    painter.setPen(QPen(selected ? theme::accent : theme::faded(theme::text, 0.6), 1.5));
    painter.setBrush(theme::faded(Qt::black, 0.35));
    painter.drawEllipse(camera.project(handle), 5, 5);
}

void paintCaption(QPainter& painter, const QRect& area, QPointF point, const QString& text)
{
    QRectF pill = pillFor(painter, text);
    pill.moveTopLeft(point + QPointF(10, -pill.height() / 2));
    if (pill.right() > area.right())
        pill.moveTopRight({area.right() - 2.0, point.y() + 10});
    paintPill(painter, pill, text);
}

void paintHint(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment edge)
{
    const QRect room = area.adjusted(15, 13, -15, -13);
    const QRect lines =
        painter.fontMetrics().boundingRect(room, edge.toInt() | Qt::AlignHCenter | Qt::TextWordWrap, text);
    paintPill(painter, lines.adjusted(-9, -3, 9, 3), text);
}

Vec3 handleOf(const ScheduledCue& scheduled)
{
    if (!scheduled.launch.lift.hasHeight())
        return scheduled.origin + scheduled.launch.direction() * *scheduled.preset->layers.front().diameter;
    return scheduled.origin + ascentOf(scheduled.launch).burst.place;
}

} // namespace kamuro
