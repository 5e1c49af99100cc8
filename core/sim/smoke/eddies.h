#pragma once

#include "core/base/rng.h"

#include <array>

namespace kamuro {

/// The turbulence of the air around one shot. It is sampled once, where the smoke is emitted.
class Eddies {
public:
    /// Smooth noise along a line, within about ±1, with lumps of a few metres.
    struct Wave {
        std::array<double, 3> phases{};

        static Wave of(Rng rng);
        double at(double metres) const;
    };

    explicit Eddies(Rng rng);

    /// The field has no divergence, so smoke does not accumulate anywhere.
    Vec3 velocityAt(Vec3 place) const;
    /// The fraction by which old smoke is thicker or thinner there; more than −1, and about 0 in the mean.
    double patchinessAt(Vec3 place) const;

private:
    /// A shear wave: the air moves along `velocity`, at a speed that varies only at right angles to it.
    struct Shear {
        Vec3 turnsAMetre;
        Vec3 velocity;
        double phase = 0;
    };

    std::array<Shear, 12> m_shears;
};

} // namespace kamuro
