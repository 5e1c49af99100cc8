#pragma once

#include "core/model/show/show.h"
#include <QRectF>
#include <array>

namespace kamuro {

/// How someone has moved the view in the editor, to see better. It is never saved or exported.
struct Viewpoint {
    double zoom = 1;
    QPointF pan;              ///< Metres, y up.
    std::optional<Pose> pose; ///< It takes the place of the show's camera.
    /// The picture is a window on the show's own, which is drawn within it in its aspect ratio.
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
    double distance = 1; ///< That of the fireworks, for which the lens and the glow are set.
    double scale = 1;    ///< Pixels a metre, at that distance.
    QRectF outline;      ///< The show's own picture.

    /// From a pose. Without one it is the fixed camera, which shows all of the framing and looks level
    /// through a shift lens.
    static Camera of(const ShowSettings& settings, QSize size, const Viewpoint& viewpoint = {},
                     const std::optional<Pose>& pose = {});

    /// The fixed camera stands level with a framing that is up in the air. This one shows that framing from
    /// the ground, with only sky behind it.
    Camera lowered(const Framing& framing) const;

    /// A direction as x and y in pixels, each times z, which is its depth. This is linear.
    Vec3 homogeneous(Vec3 direction) const
    {
        const double depth = direction.dot(forward);
        return {focal * direction.dot(right) + centre.x() * depth,
                centre.y() * depth - focal * direction.dot(up), depth};
    }
    /// The same for places that are measured from an origin: what x, y and z are multiplied by, and what is
    /// added.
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
    /// For a place that it faces.
    QPointF project(Vec3 place) const;
    /// The direction that is drawn at a pixel, with a depth of 1.
    Vec3 rayAt(QPointF pixel) const;
    /// The way that it looks, along the ground.
    Vec3 ahead() const { return {right.z, 0, -right.x}; }
    /// The row of the direction ahead that rises by so many radians. It is far outside the picture if that is
    /// behind the camera.
    double rowAt(double elevation) const;
    double elevationAt(double row) const;

    /// Whether the site is seen from so far round that what is across it lies along the line of sight.
    bool looksFromTheSide() const { return std::abs(right.x) < 0.25; }
    /// The place that is drawn at a pixel, in the upright plane through `through` that runs across the site,
    /// or from the side along it.
    Vec3 placeAt(QPointF pixel, Vec3 through = {}) const;
    /// The pose without a lens shift that comes closest to showing the part of this picture in `area`.
    Pose poseFor(const QRectF& area) const;
    bool operator==(const Camera&) const = default;
};

/// The part of a picture of this size that a camera with a pose fills.
QRectF outlineIn(QSize size, Aspect aspect, const Viewpoint& viewpoint);

} // namespace kamuro
