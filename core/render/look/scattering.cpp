#include "core/render/look/scattering.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kamuro {
namespace {

constexpr double glowStrength = 0.45;

/// Interpolates a table that has an entry for each octave from 1 metre.
template <std::size_t Size>
double readAt(const std::array<double, Size>& table, double metres)
{
    const double at = std::clamp(std::log2(metres), 0.0, Size - 1.001);
    const auto below = static_cast<std::size_t>(at);
    return std::lerp(table[below], table[below + 1], at - static_cast<double>(below));
}

} // namespace

double glowWithin(double metres)
{
    static constexpr std::array fractions{0.0, 0.016, 0.027, 0.034, 0.038, 0.041, 0.043, 0.045, 0.047};
    return glowStrength * readAt(fractions, metres);
}

} // namespace kamuro
