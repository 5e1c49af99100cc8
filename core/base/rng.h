#pragma once

#include "core/base/vec3.h"

#include <cstdint>

namespace kamuro {

/// Counter-based randomness: a number depends only on the seed and on the keys that lead to it,
/// never on what else was drawn, and is the same with every standard library.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : m_state(mix(seed)) {}

    /// An independent generator for each key, such as the index of a layer or a star.
    template <class Key>
    Rng operator[](Key key) const
    {
        return Rng(m_state + static_cast<std::uint64_t>(key));
    }

    std::uint32_t bits() const { return static_cast<std::uint32_t>(m_state >> 32U); }
    /// A number that a cue can save as its seed.
    int seed() const { return static_cast<int>(bits() % 1'000'000'000U); }
    /// In [0, 1).
    double unit() const { return bits() / 4294967296.0; }
    /// In [-1, 1).
    double signedUnit() const { return 2 * unit() - 1; }
    /// In (-1, 1), most often near 0.
    double centred() const { return (*this)[0].unit() - (*this)[1].unit(); }

    /// Approximately normal, with a standard deviation of 1, and within ±3.
    double bell() const
    {
        return (*this)[0].signedUnit() + (*this)[1].signedUnit() + (*this)[2].signedUnit();
    }

    Vec3 direction() const
    {
        const double height = (*this)[0].signedUnit();
        const double turn = tau * (*this)[1].unit();
        const double radius = std::sqrt(1 - height * height);
        return {radius * std::cos(turn), height, radius * std::sin(turn)};
    }

private:
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits += 0x9e3779b97f4a7c15ULL;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace kamuro
