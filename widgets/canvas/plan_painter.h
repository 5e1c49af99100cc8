#pragma once

#include "core/document/site_selection.h"
#include "core/render/camera/camera.h"
#include <QPolygonF>

class QPainter;

namespace kamuro {

/// Maps between the site, in metres, and the plan view, in pixels. The audience is toward the bottom.
struct PlanLayout {
    QSize size;
    Vec3 middle;
    double scale = 1; ///< Pixels a metre.

    QPointF pointOf(Vec3 place) const
    {
        return QRectF({}, size).center() + QPointF(place.x - middle.x, place.z - middle.z) * scale;
    }
    Vec3 placeAt(QPointF point) const
    {
        const QPointF way = (point - QRectF({}, size).center()) / scale;
        return middle + Vec3{way.x(), 0, way.y()};
    }
    /// It is never too small to be grabbed.
    QPolygonF outlineOf(const Structure& structure) const;
};

/// The ground with its grid and its scale, and the camera's field of view.
void paintPlanGround(QPainter& painter, const PlanLayout& layout, const Scene& scene, const Camera& camera);
void paintPlanSite(QPainter& painter, const PlanLayout& layout, const SiteSelection& site);

} // namespace kamuro
