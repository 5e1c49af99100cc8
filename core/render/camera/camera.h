#pragma once

#include "core/model/show/show.h"
#include <QRectF>
#include <array>

namespace kamuro {

/// The user's pan, zoom or pose in the editor. It is never saved or exported.
struct Viewpoint {
    double zoom = 1;
    QPointF pan;              ///< Metres, y up.
    std::optional<Pose> pose; ///< Overrides the show's camera.
    /// If set, the show's picture keeps its aspect ratio and is drawn within a larger view.
    bool isWindow = false;

    bool operator==(const Viewpoint&) const = default;
};

/// A pinhole projection. It never rolls, so each row of the picture meets the ground in a straight line.
struct Camera {
    QSize size;
    Vec3 eye;
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    Vec3 forward{0, 0, -1};
    double focal = 1;    ///< In pixels.
    QPointF centre;      ///< Where the point straight ahead is drawn. A lens shift moves it from the middle.
    double distance = 1; ///< Metres to the fireworks, which sets the lens and the glow.
    double scale = 1;    ///< Pixels a metre, at that distance.
    QRectF outline;      ///< The rectangle of the show's picture, in pixels.

    /// The camera for a pose. Without a pose it is the fixed camera, which shows all of the framing and looks
    /// level through a shift lens.
    static Camera of(const ShowSettings& settings, QSize size, const Viewpoint& viewpoint = {},
                     const std::optional<Pose>& pose = {});

    /// For a framing high in the air, the fixed camera is raised to its level. This returns a camera that
    /// shows the same framing from the ground, with only sky behind it.
    Camera lowered(const Framing& framing) const;

    /// A direction in homogeneous pixel coordinates: (x·depth, y·depth, depth). The mapping is linear.
    Vec3 homogeneous(Vec3 direction) const
    {
        const double depth = direction.dot(forward);
        return {focal * direction.dot(right) + centre.x() * depth,
                centre.y() * depth - focal * direction.dot(up), depth};
    }
    /// homogeneous() as an affine matrix for places relative to `origin`: columns for x, y, z and the offset.
    using Matrix = std::array<std::array<float, 3>, 4>;
    Matrix matrixFrom(Vec3 origin) const
    {
        const auto column = [this](Vec3 direction) {
            const Vec3 seen = homogeneous(direction);
            return std::array{static_cast<float>(seen.x), static_cast<float>(seen.y),
                              static_cast<float>(seen.z)};
        };
        return {column({1, 0, 0}), column({0, 1, 0}), column({0, 0, 1}), column(origin - eye)};
    }

    double depthOf(Vec3 place) const { return (place - eye).dot(forward); }
    /// Nothing that is nearer is drawn.
    double nearest() const { return std::min(2.0, 0.02 * distance); }
    bool faces(Vec3 place) const { return depthOf(place) > nearest(); }
    /// Valid only if faces(place).
    QPointF project(Vec3 place) const;
    /// The direction that is drawn at a pixel, with a depth of 1.
    Vec3 rayAt(QPointF pixel) const;
    /// The horizontal viewing direction.
    Vec3 ahead() const { return {right.z, 0, -right.x}; }
    /// The pixel row of the direction ahead at `elevation` radians. It is far outside the picture if that
    /// direction is behind the camera.
    double rowAt(double elevation) const;
    double elevationAt(double row) const;

    /// Whether the camera looks nearly along the site's x axis.
    bool looksFromTheSide() const { return std::abs(right.x) < 0.25; }
    /// The place that is drawn at a pixel, in a vertical plane through `through`: that of constant z, or of
    /// constant x if looksFromTheSide().
    Vec3 placeAt(QPointF pixel, Vec3 through = {}) const;
    /// The pose without a lens shift that comes closest to showing the part of this picture in `area`.
    Pose poseFor(const QRectF& area) const;
    bool operator==(const Camera&) const = default;
};

/// The part of a picture of this size that a camera with a pose fills.
QRectF outlineIn(QSize size, Aspect aspect, const Viewpoint& viewpoint);

} // namespace kamuro
