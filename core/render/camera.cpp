#include "core/render/camera.h"

#include <algorithm>

namespace kamuro {

Camera Camera::framing(const Frame& frame, QSize size, const Viewpoint& viewpoint)
{
    const double fit = std::min(size.width() / frame.width, size.height() / frame.height);
    const bool holdsGround = frame.y - frame.height / 2 <= 0;
    const double raised = holdsGround ? (size.height() / fit - frame.height) * 0.42 : 0;
    const double scale = fit * viewpoint.zoom;
    return {size,
            scale,
            {frame.x, frame.y, 3 * std::max(frame.width, frame.height)},
            {size.width() / 2.0 - viewpoint.pan.x() * scale,
             size.height() / 2.0 + (viewpoint.pan.y() + raised) * scale}};
}

double Camera::nearness(Vec3 place) const
{
    return 1 / std::max(1 - place.z / eye.z, nearestDepth);
}

QPointF Camera::project(Vec3 place) const
{
    return eyePixel + QPointF(place.x - eye.x, eye.y - place.y) * (scale * nearness(place));
}

Vec3 Camera::placeAt(QPointF pixel, double z) const
{
    const QPointF offset = (pixel - eyePixel) / (scale * nearness({0, 0, z}));
    return {eye.x + offset.x(), eye.y - offset.y(), z};
}

} // namespace kamuro
