#include "widgets/browsers/pattern_picture.h"

#include "core/base/box.h"
#include "core/schedule/cue_resolver.h"
#include "core/sim/launch.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {
namespace {

/// One shot in metres: a line from its tube, and a burst at the end of that if it has a radius.
struct ShotSketch {
    QLineF way;
    double radius = 0;
    QColor color;
};

QList<ShotSketch> sketchesOf(const ShelvedPattern& shelved)
{
    constexpr qsizetype mostShots = 300;
    constexpr double faintest = 0.55;
    // Bursts are drawn small, so that they can be told apart.
    constexpr double burstShare = 0.26;
    Show source = shelved.source;
    source.music = {};
    CueResolver resolver(source);
    QList<Shot> fired = resolver.firedBy(Block{.pattern = shelved.id});
    const auto [first, last] = std::ranges::minmax(fired, {}, &Shot::time);
    QList<ShotSketch> sketches;
    for (const Shot& cue : fired.mid(0, mostShots)) {
        const ResolvedPreset& preset = *source.preset(cue.preset);
        const Launch launch = launchOf(cue, preset, 0);
        const double diameter = *preset.layers.front().diameter;
        const Vec3 from = source.placeOf(cue.position);
        const Vec3 to = from + launch.direction() * (preset.lift.hasHeight()
                                                         ? launch.height / std::max(0.2, launch.direction().y)
                                                         : diameter);
        const double late = last.time > first.time ? (cue.time - first.time) / (last.time - first.time) : 1;
        sketches.append({{from.x, from.y, to.x, to.y},
                         preset.lift.hasHeight() ? burstShare * diameter : 0,
                         theme::faded(resolver.shownColorsOf(cue).first().color().lighter(115),
                                      std::lerp(faintest, 1, late))});
    }
    return sketches;
}

void paintSketch(QPainter& painter, const QTransform& toPicture, const ShotSketch& shot)
{
    constexpr int rays = 14;
    const QLineF way = toPicture.map(shot.way);
    QLinearGradient trail(way.p1(), way.p2());
    trail.setColorAt(0, theme::faded(shot.color, shot.radius > 0 ? 0.05 : 0.3));
    trail.setColorAt(1, shot.radius > 0 ? theme::faded(shot.color, 0.22) : shot.color);
    painter.setPen(QPen(trail, shot.radius > 0 ? 0.7 : 1.1));
    painter.drawLine(way);
    const double radius = shot.radius * toPicture.m11();
    painter.setPen(QPen(shot.color, 0.9));
    for (int ray = 0; ray < (radius > 0 ? rays : 0); ++ray) {
        const QPointF out = QLineF::fromPolar(radius, 360.0 * ray / rays).p2();
        painter.drawLine(way.p2() + 0.4 * out, way.p2() + out);
    }
}

} // namespace

QPixmap pictureOf(const ShelvedPattern& shelved, QSize size, double pixelRatio)
{
    constexpr double margin = 4;
    constexpr double leastMetres = 100;
    const QList<ShotSketch> sketches = sketchesOf(shelved);
    Box box;
    box.add(Vec3{shelved.source.settings.framing.x, leastMetres, 0});
    for (const Position& position : shelved.source.positions)
        box.add(position.place());
    for (const ShotSketch& shot : sketches) {
        box.add(Vec3{shot.way.x2() - shot.radius, 0, 0});
        box.add(Vec3{shot.way.x2() + shot.radius, shot.way.y2() + shot.radius, 0});
    }
    const double scale = std::min((size.width() - 2 * margin) / std::max(box.size().x, leastMetres),
                                  (size.height() - 2 * margin) / box.max.y);
    const QTransform toPicture(scale, 0, 0, -scale, size.width() / 2.0 - scale * box.middle().x,
                               size.height() - margin);

    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well.darker(180));
    painter.drawRoundedRect(QRectF({}, size), 5, 5);
    for (const ShotSketch& shot : sketches)
        paintSketch(painter, toPicture, shot);
    return picture;
}

} // namespace kamuro
