#pragma once

#include "core/base/smooth_step.h"

#include <cmath>
#include <cstdint>

/// Smooth randomness, for drawing landscapes and smoke. All of it lies within ±1.
namespace kamuro {

inline float latticeNoise(int x, int y, int seed)
{
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^
                         static_cast<std::uint32_t>(y) * 0x85ebca77U ^
                         static_cast<std::uint32_t>(seed) * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) / 0x800000 - 1;
}

/// It changes about once in a unit, and repeats after `period`, a power of two; 0 is never.
inline double smoothNoise(double x, double y, int seed, int period = 0)
{
    const auto floorOf = [](double value) { return static_cast<int>(value) - (value < 0 ? 1 : 0); };

    const int column = floorOf(x);
    const int row = floorOf(y);
    const double across = smoothStep(x - column);
    const auto along = [&](int line) {
        const double left = latticeNoise(column & (period - 1), line & (period - 1), seed);
        return left + (latticeNoise((column + 1) & (period - 1), line & (period - 1), seed) - left) * across;
    };
    const double upper = along(row);
    return upper + (along(row + 1) - upper) * smoothStep(y - row);
}

/// The same with ever finer detail on top.
inline double cloudNoise(double x, double y, int octaves, int seed, int period = 0)
{
    double sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const int fineness = 1 << octave;
        sum +=
            smoothNoise(x * fineness, y * fineness, seed + 101 * octave, period * fineness) / (2 * fineness);
    }
    return sum;
}

/// With sharp crests, as mountains have.
inline double ridgeNoise(double x, double y, int octaves, int seed)
{
    double sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const int fineness = 1 << octave;
        sum +=
            (1 - 2 * std::abs(smoothNoise(x * fineness + 0.37 * octave, y * fineness, seed + 101 * octave))) /
            (2 * fineness);
    }
    return sum;
}

} // namespace kamuro
