#include "widgets/canvas/sky_plane.h"

#include "core/presets/grid.h"
#include "core/sim/burst.h"
#include "core/sim/launch.h"
#include "core/sim/shell.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"

#include <QLocale>
#include <QPainter>

namespace kamuro {

Vec3 bloomCentreOf(const Layer& layer, const ResolvedPreset& preset, double wind)
{
    const Launch launch = launchOf({}, preset, wind);
    if (leavesWithShell(layer, preset))
        return layer.offset;
    return ascentOf(launch).burst.place + layer.offset +
           (layer.motion.onSpring() ? Vec3{} : driftOf(preset, launch, layer));
}

SkyPlane SkyPlane::ofGrid(const Layer& layer, const ResolvedPreset& preset, double wind)
{
    const Grid grid = gridOf(layer, preset);
    return {bloomCentreOf(layer, preset, wind) - layer.offset + grid.origin,
            layer.shape.oriented({grid.metres, 0}), layer.shape.oriented({0, grid.metres})};
}

SkyPlane SkyPlane::ofOutline(const Layer& layer, const ResolvedPreset& preset, double wind)
{
    return {bloomCentreOf(layer, preset, wind), layer.shape.oriented({*layer.diameter, 0}),
            layer.shape.oriented({0, *layer.diameter})};
}

QPointF SkyPlane::pointOf(const Camera& camera, Vec3 place) const
{
    return camera.project(origin + right * place.x + up * place.y);
}

Vec3 SkyPlane::placeAt(const Camera& camera, QPointF point) const
{
    const Vec3 across = camera.homogeneous(right);
    const Vec3 along = camera.homogeneous(up);
    const Vec3 middle = camera.homogeneous(origin - camera.eye);
    const QTransform toPixels(across.x, across.y, across.z, along.x, along.y, along.z, middle.x, middle.y,
                              middle.z);
    const QPointF place = toPixels.inverted().map(point);
    return {place.x(), place.y()};
}

void SkyPlane::paintPolarGrid(QPainter& painter, const Camera& camera, double radius) const
{
    constexpr int spokes = 24;
    constexpr int ringPoints = 96;
    const double step = rulerStep(radius / 5);
    const int rings = static_cast<int>(std::ceil(radius / step - 1e-6));
    painter.setBrush(Qt::NoBrush);
    for (int spoke = 0; spoke < spokes; ++spoke) {
        painter.setPen(theme::faded(theme::quiet, spoke % 6 == 0 ? 0.35 : 0.12));
        painter.drawLine(pointOf(camera, {}),
                         pointOf(camera, Vec3{rings * step}.rotated(tau * spoke / spokes)));
    }
    for (int ring = 1; ring <= rings; ++ring) {
        QPolygonF circle;
        for (int index = 0; index < ringPoints; ++index)
            circle.append(pointOf(camera, Vec3{ring * step}.rotated(tau * index / ringPoints)));
        painter.setPen(theme::faded(theme::quiet, 0.18));
        painter.drawPolygon(circle);
        painter.setPen(theme::faded(theme::quiet, 0.7));
        if (ring % 2 == 0)
            painter.drawText(circle.first() + QPointF(3, 13), QLocale().toString(ring * step));
    }
}

} // namespace kamuro
