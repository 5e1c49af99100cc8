#include "core/render/camera/ready_views.h"

#include "core/render/camera/easing.h"

namespace kamuro {

Pose poseOf(ReadyView view, const ShowSettings& settings)
{
    const Framing& framing = settings.framing;
    const double ratio = usualRatioOf(settings.aspect);
    const double top = std::max(framing.y + framing.height / 2, framing.height / 2);
    const double reach = std::max(top, 0.85 * framing.width / ratio);
    // `distance` is in units of `reach`. `held` is the range of heights shown, as fractions of `top`.
    const auto from = [&](double yaw, double distance, double height, Range held) {
        const Vec3 eye = Vec3{framing.x} + Vec3{0, height, distance * reach}.turned(radians(yaw));
        const auto elevationOf = [&](double metres) { return std::atan2(metres - height, distance * reach); };
        // A third of a narrow picture's spare height goes below the show.
        const double spare = reach - top;
        const double low = elevationOf(held.min * top - spare / 3);
        const double high = elevationOf(held.max * (top + spare * 2 / 3));
        const Bearing bearing{radians(yaw), (low + high) / 2, distance * reach / std::cos((low + high) / 2)};
        return Pose{eye, eye + bearing.way(), std::max(fieldsOfView.min, std::round(degrees(high - low)))};
    };
    switch (view) {
    case ReadyView::Audience:
        return from(0, 1.3, eyeLevel, {-0.12, 1.05});
    case ReadyView::Close:
        return from(-14, 0.8, 0.25 * top, {-0.1, 0.8});
    case ReadyView::Wide:
        return from(0, 3, 0.08 * top, {-0.45, 1.4});
    case ReadyView::Side:
        return from(80, 2, 0.05 * top, {-0.25, 1.35});
    case ReadyView::Air:
        break;
    }
    return from(-25, 1.9, 1.15 * top, {-0.55, 1.25});
}

} // namespace kamuro
