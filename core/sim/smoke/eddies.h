#pragma once

#include "core/base/rng.h"

#include <array>

namespace kamuro {

/// The turbulence of the air around one shot. It is read once, where smoke is left.
class Eddies {
public:
    /// Smooth noise along a line, within about ±1, with lumps of a few metres.
    struct Wave {
        std::array<double, 3> phases{};

        static Wave of(Rng rng);
        double at(double metres) const;
    };

    explicit Eddies(Rng rng);

    /// It has no divergence, so it piles nothing up.
    Vec3 velocityAt(Vec3 place) const;
    /// The fraction by which old smoke is thicker or thinner there; more than −1, and about 0 in the mean.
    double patchinessAt(Vec3 place) const;

private:
    /// Air that moves along `velocity`, and changes only across that.
    struct Shear {
        Vec3 turnsAMetre;
        Vec3 velocity;
        double phase = 0;
    };

    std::array<Shear, 12> m_shears;
};

} // namespace kamuro
