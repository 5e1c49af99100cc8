#pragma once

#include "core/base/rng.h"
#include "core/model/color.h"
#include <array>

namespace kamuro {

/// How real fireworks differ from their design. Each spread is in proportion to the show's roughness, so at 0
/// there is none.

/// The factor on those spreads, which is 1 at the usual roughness.
double spreadOf(double roughness);

/// The random aiming error of one shot.
struct Stray {
    double angle = 0;  ///< Degrees to the right.
    double pitch = 0;  ///< Degrees toward the audience.
    double height = 1; ///< A factor.

    static Stray ofShell(double roughness, Rng rng);
    static Stray ofGroundEffect(double roughness, Rng rng);
};

/// The random variation shared by all stars of one shot.
struct Variation {
    double size = 1;       ///< A factor on the diameter of its clouds.
    Light filter{1, 1, 1}; ///< A factor on its light.
    double kelvin = 0;     ///< How much hotter its sparks are.
    double feathering = 1; ///< A factor on how far they spread.

    static Variation of(double roughness, Rng rng);
};

/// One star's random deviations from its layer's design. The scalars are factors.
struct Flaws {
    double reach = 1;
    double drag = 1;
    double burn = 1;  ///< At most 1.
    double power = 1; ///< 0 for a dud.
    Vec3 veer;        ///< Added to its direction.
    Vec3 gust;        ///< Added to the wind on this star, because a lopsided star drifts sideways.
};

/// A casing never tears evenly, so a burst bulges on some sides and has gaps on others.
class RaggedBurst {
public:
    /// The small bursts of a child layer also differ from each other, in size and in light.
    RaggedBurst(double roughness, bool isChild, Rng rng);

    /// `burnSpread` is the layer's. `many` says whether it has so many stars that some may be missing.
    Flaws flawsOf(Vec3 direction, double burnSpread, bool many, Rng star) const;

private:
    struct Lobe {
        Vec3 axis;
        double bulge = 0;
    };

    double m_roughness;
    double m_reach;
    double m_stops;
    std::array<Lobe, 5> m_lobes;
};

/// One of the tubes that a waterfall hangs from.
struct Lance {
    double across = 0; ///< Metres from the middle.
    double up = 0;
    double burn = 1;
    double power = 1;

    /// The lance that emits the star which an even curtain would emit `across` metres from its centre.
    static Lance near(double across, double roughness, Rng curtain);
};

} // namespace kamuro
