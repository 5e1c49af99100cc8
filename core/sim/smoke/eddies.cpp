#include "core/sim/smoke/eddies.h"

#include "core/base/simd/numbers-inl.h"

namespace kamuro {
namespace {

using HWY_NAMESPACE::sine;

struct Octave {
    double metres = 0;
    double speed = 0;
    double patchiness = 0;
};

constexpr std::array<Octave, 4> octaves{
    {{5.5, 0.085, 0}, {14, 0.19, 0.45}, {40, 0.36, 0.75}, {120, 0.55, 0.5}}};

} // namespace

Eddies::Wave Eddies::Wave::of(Rng rng)
{
    return {{rng[0].unit(), rng[1].unit(), rng[2].unit()}};
}

double Eddies::Wave::at(double metres) const
{
    const double slow = sine(metres / 23 + phases[0]);
    return 0.6 * slow + 0.6 * sine(metres / 8.3 + phases[1] + 0.3 * slow) +
           0.5 * sine(metres / 3.7 + phases[2] + 0.6 * slow);
}

Eddies::Eddies(Rng rng)
{
    for (std::size_t index = 0; index < m_shears.size(); ++index) {
        const Octave& octave = octaves[index % octaves.size()];
        const Rng own = rng[index];
        const Vec3 across = own[0].direction();
        m_shears[index] = {across * (std::exp2(0.5 * own[1].signedUnit()) / octave.metres),
                           across.cross(own[2].direction()).unit() * octave.speed, own[3].unit()};
    }
}

Vec3 Eddies::velocityAt(Vec3 place) const
{
    Vec3 velocity;
    for (const Shear& shear : m_shears)
        velocity += shear.velocity * sine(place.dot(shear.turnsAMetre) + shear.phase);
    return velocity;
}

double Eddies::patchinessAt(Vec3 place) const
{
    constexpr double meanGain = 2;
    double sum = 0;
    for (std::size_t index = 0; index < m_shears.size(); ++index)
        sum += octaves[index % octaves.size()].patchiness *
               sine(place.dot(m_shears[index].turnsAMetre) + 7 * m_shears[index].phase);
    return std::exp(std::min(sum, 2.2)) / meanGain - 1;
}

} // namespace kamuro
