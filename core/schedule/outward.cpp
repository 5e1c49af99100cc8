#include "core/schedule/outward.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A cue's angle and pitch.
struct TubeLean {
    double angle = 0;
    double pitch = 0;
};

/// Seen from the structure's front, in radians.
double outwardAngle(const Structure& structure, Vec3 place)
{
    constexpr double offTheWall = radians(70);
    const Vec3 own = structure.fromSite(place);
    if (structure.type == StructureType::Wheel)
        return std::atan2(own.x, own.y - proportion::hubHeight);
    return structure.type == StructureType::Tower && std::abs(own.x) > 0.01 ? std::copysign(offTheWall, own.x)
                                                                            : 0;
}

TubeLean outwardAt(const Show& show, PositionId id)
{
    const Position* position = show.structures.isEmpty() ? nullptr : show.position(id);
    const Structure* carrier = position != nullptr ? show.structure(position->structure) : nullptr;
    if (carrier == nullptr)
        return {};
    const Vec3 way =
        Vec3{0, 1, 0}.rotated(-outwardAngle(*carrier, position->place())).turned(radians(carrier->heading));
    const double up = std::copysign(1.0, way.y);
    return {std::round(degrees(std::atan2(way.x, up * std::hypot(way.y, way.z)))),
            std::round(degrees(std::atan2(up * way.z, up * way.y)))};
}

void keepLean(Shot& shot, const Show& show, TubeLean from, TubeLean to)
{
    if (from.angle == to.angle && from.pitch == to.pitch)
        return;
    const PresetRef preset = show.preset(shot.preset);
    if (!preset || preset->lift.hasHeight())
        return;
    shot.angle = std::remainder(shot.angle + to.angle - from.angle, 360) + 0.0;
    if (preset->lift.hasTube())
        shot.pitch = std::clamp(shot.pitch + to.pitch - from.pitch, cuePitches.min, cuePitches.max) + 0.0;
}

} // namespace

Shot firedFrom(const Show& show, Shot shot, PositionId position)
{
    keepLean(shot, show, outwardAt(show, shot.position), outwardAt(show, position));
    shot.position = position;
    return shot;
}

Shot mirroredTo(const Show& show, Shot shot, PositionId position)
{
    const TubeLean from = outwardAt(show, shot.position);
    shot.angle = 0.0 - shot.angle;
    keepLean(shot, show, {-from.angle, from.pitch}, outwardAt(show, position));
    shot.position = position;
    return shot;
}

Show withLeansKept(const Show& before, Show after)
{
    if (before.structures.isEmpty())
        return after;
    after.editEveryShot([&](Shot& shot) {
        keepLean(shot, before, outwardAt(before, shot.position), outwardAt(after, shot.position));
    });
    return after;
}

} // namespace kamuro
