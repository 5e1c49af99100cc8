#pragma once

namespace kamuro::look {

/// A star's light is in proportion to the square of its radius. This is what one of a metre gives: the linear
/// light that it would have if it were spread over a square metre.
constexpr double starFlux = 17;
/// These radii are fractions of the star's.
constexpr double flameRadius = 0.33;
constexpr double haloRadius = 1;
constexpr double trailRadius = 0.26;
/// These are fractions of the flame's light.
constexpr double haloLight = 0.12;
constexpr double trailLight = 0.07;
constexpr double ribbonLight = 0.03;
/// The half-life at which the trail has that light. Longer trails have more, as they cover more sky.
constexpr double usualHalfLife = 0.08;
constexpr double longTrailPower = 1.1;
/// A flame is drawn out by the way that its star goes in this time.
constexpr double flameSmearSeconds = 0.045;
constexpr double longestSmear = 2; ///< In radii.
/// How far a lump of the flame strays, for each unit of flicker.
constexpr double lumpiness = 1.3;
/// How many times more soot there is in the light of a star that has only just caught.
constexpr double primingSoot = 16;
constexpr double strobeGain = 2.4;
/// How far a star dims as it burns through to its next colour.
constexpr double relayGap = 0.85;

} // namespace kamuro::look
