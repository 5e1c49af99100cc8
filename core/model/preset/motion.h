#pragma once

#include "core/fields/field.h"

namespace kamuro {

constexpr Range swerveRadii{0, 100};
constexpr Range lapTimes{0.2, 60};

/// What the rest of the program needs to know of a kind of motion. Its paths come from core/sim/motions.
struct MotionTraits {
    bool swerves = false;  ///< Stars swing about their line of flight, by `radius` and at `rate`.
    bool onSpring = false; ///< Stars chase an attractor, and are not thrown.
};

namespace motion {

struct Ballistic {
    static constexpr MotionTraits traits{};
    bool operator==(const Ballistic&) const = default;
};
struct Wriggle {
    static constexpr MotionTraits traits{.swerves = true};
    bool operator==(const Wriggle&) const = default;
};
struct Spin {
    static constexpr MotionTraits traits{.swerves = true};
    bool operator==(const Spin&) const = default;
};
struct Spring {
    static constexpr MotionTraits traits{.onSpring = true};
    bool operator==(const Spring&) const = default;
};

} // namespace motion

using MotionType = std::variant<motion::Ballistic, motion::Wriggle, motion::Spin, motion::Spring>;
enum class AttractorPath : std::uint8_t { Shape, Recorded };

/// How the stars of a layer move; motionFields() explains each field. The settings are stored outside `type`,
/// so that they are kept when the user tries another type and comes back.
struct Motion {
    MotionType type;
    double radius = 3;
    double rate = 2;
    AttractorPath path = AttractorPath::Shape;
    double period = 4;
    double stiffness = 0.6;
    double damping = 0.1;
    Outline recordedPath; ///< One line of points at equal steps of time, in diameters from the centre.

    MotionTraits traits() const
    {
        return std::visit([](auto kind) { return decltype(kind)::traits; }, type);
    }
    bool swerves() const { return traits().swerves; }
    bool onSpring() const { return traits().onSpring; }
    bool followsRecordedPath() const
    {
        return onSpring() && path == AttractorPath::Recorded && !recordedPath.isEmpty();
    }
    bool operator==(const Motion&) const = default;
};

const Fields<Motion>& motionFields();

} // namespace kamuro
