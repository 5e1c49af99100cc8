#pragma once

#include "core/base/limits.h"
#include "core/fields/field.h"

namespace kamuro {

constexpr Range burstHeights{1, 1000};
constexpr Range liftTimes{0.1, 20};

/// The traits of a way of firing a preset.
struct FiringTraits {
    bool hasTube = false; ///< It leaves a tube on the ground.
    bool hasFlight =
        false; ///< It flies for a lift time before its layers start, and they start with a break.
    bool hasHeight = false; ///< Its layers start at a burst height, and not at the tube.
};

namespace fired {

struct AsShell {
    static constexpr FiringTraits traits{.hasTube = true, .hasFlight = true, .hasHeight = true};
    auto operator<=>(const AsShell&) const = default;
};
/// A mine, a comet or a fountain.
struct OnGround {
    static constexpr FiringTraits traits{.hasTube = true};
    auto operator<=>(const OnGround&) const = default;
};
/// It appears in the sky without a launch, as a meteor does.
struct InSky {
    static constexpr FiringTraits traits{.hasHeight = true};
    auto operator<=>(const InSky&) const = default;
};

} // namespace fired

/// How a preset is fired. Other code asks for a trait, and not for the type.
struct FiredAs {
    using Type = std::variant<fired::AsShell, fired::OnGround, fired::InSky>;
    Type type;

    bool hasTube() const { return traits().hasTube; }
    bool hasFlight() const { return traits().hasFlight; }
    bool hasHeight() const { return traits().hasHeight; }
    auto operator<=>(const FiredAs&) const = default;

private:
    FiringTraits traits() const
    {
        return std::visit([](auto way) { return decltype(way)::traits; }, type);
    }
};

/// How an effect gets into the sky, when fired straight up; liftFields() explains each field.
struct Lift : FiredAs {
    Auto<double> height;
    Auto<double> time;
    double delay = 0;
    bool whistle = false;

    /// The seconds from the launch to the start of the layers.
    double flightTime() const { return hasFlight() ? *time : 0; }
    bool operator==(const Lift&) const = default;
};

Fields<Lift> liftFields();

/// The fraction of its height that a shell reaches from a tube that leans by so many degrees.
inline double heightShareAt(double lean)
{
    return std::cos(radians(std::min(std::abs(lean), limits::steepestAngle)));
}

} // namespace kamuro
