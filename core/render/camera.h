#pragma once

#include "core/model/show.h"

#include <QPointF>
#include <QSize>

namespace kamuro {

/// How someone has zoomed and panned away from a show's frame. It is never saved.
struct Viewpoint {
    double zoom = 1;
    QPointF pan; ///< Metres, y up.

    bool operator==(const Viewpoint&) const = default;
};

/// Projects the sky onto a picture. It looks level from in front of the frame, so that the plane
/// z = 0 is drawn true to scale.
struct Camera {
    QSize size;
    double scale = 1; ///< Pixels a metre, at z = 0.
    Vec3 eye;
    QPointF eyePixel; ///< Where the point straight ahead of the eye is drawn.

    /// Shows the whole frame. Spare height goes to the sky rather than the ground.
    static Camera framing(const Frame& frame, QSize size, const Viewpoint& viewpoint = {});

    /// How much larger than at z = 0 a thing is drawn.
    double nearness(Vec3 place) const;
    QPointF project(Vec3 place) const;
    /// The place at depth `z` that is drawn at this pixel.
    Vec3 placeAt(QPointF pixel, double z = 0) const;
    bool operator==(const Camera&) const = default;
};

/// Things nearer than this share of the eye's distance grow no further.
constexpr double nearestDepth = 0.25;

} // namespace kamuro
