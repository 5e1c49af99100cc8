#pragma once

#include "core/model/preset/preset.h"
#include "core/render/camera/camera.h"

#include <QTransform>

class QPainter;

namespace kamuro {

/// The centre of a top-level layer at its bloom time, when its preset is fired alone.
Vec3 bloomCentreOf(const Layer& layer, const ResolvedPreset& preset, double wind);

/// The plane in the sky in which a layer's shape is made, with the units of that shape.
struct SkyPlane {
    Vec3 origin;
    Vec3 right; ///< One unit along x, in metres.
    Vec3 up;

    /// That of the grid on which drawings and formulas lie.
    static SkyPlane ofGrid(const Layer& layer, const ResolvedPreset& preset, double wind);
    /// That of the layer's outline, which has a diameter of 1.
    static SkyPlane ofOutline(const Layer& layer, const ResolvedPreset& preset, double wind);

    QPointF pointOf(const Camera& camera, Vec3 place) const;
    Vec3 placeAt(const Camera& camera, QPointF point) const;
    double pixelsPerUnit(const Camera& camera) const
    {
        return right.length() * camera.focal / camera.depthOf(origin);
    }
    /// Rings and spokes out to `radius` units.
    void paintPolarGrid(QPainter& painter, const Camera& camera, double radius) const;
};

} // namespace kamuro
