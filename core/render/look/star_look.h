#pragma once

#include <algorithm>
#include <cmath>

namespace kamuro::look {

/// These radii are fractions of the star's.
constexpr double flameRadius = 0.3;
constexpr double haloRadius = 0.95;
constexpr double trailRadius = 0.26;
/// These are fractions of the flame's light.
constexpr double haloLight = 0.08;
constexpr double ribbonLight = 0.02;
/// The fraction of a flame's light that is white, which lets its core clip to white.
constexpr double flamePaleness = 0.035;
/// A flame is stretched by the distance that its star travels in this time.
constexpr double flameSmearSeconds = 0.075;
constexpr double longestSmear = 3; ///< In radii.
/// How far a lump of the flame strays, for each unit of flicker.
constexpr double lumpiness = 1.3;
/// How many times more soot there is in the light of a star that has just ignited.
constexpr double primingSoot = 16;
constexpr double strobeGain = 2.4;
constexpr double meanBlink = 0.6;
/// How far a star dims as it burns through to its next colour.
constexpr double relayGap = 0.85;

constexpr double usualHalfLife = 0.08;
constexpr double usualTrailLight = 0.11;

/// The fraction of a star's light that is in its trail, at this half-life. Longer trails cover more sky.
inline double trailLight(double halfLife)
{
    return usualTrailLight * halfLife / usualHalfLife;
}

/// StarLook::flame adjusted for the aperture. In a wide view, bright heads would hide their trails.
inline double flameSeen(double flame, double aperture)
{
    return 1 + (flame - 1) / std::pow(std::max(1.0, aperture / 1.15), 4);
}

/// The fraction of a star's light that is in its head. It is less with a long trail, so that the streak
/// tapers and does not end in a dot.
inline double headLight(double halfLife)
{
    return 1 / (1 + 0.45 * halfLife * halfLife / (usualHalfLife * usualHalfLife));
}

} // namespace kamuro::look
