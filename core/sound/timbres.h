#pragma once

#include <cstdint>
#include <span>

namespace kamuro {

/// The kinds of firework sound. The values seed the noise, so they must not change.
enum class Timbre : std::uint8_t { Lift = 0, Burst = 1, Pop = 2, Crackle = 3, Hiss = 4, Whistle = 5 };

/// Whether the sound loops for any duration. The others play once.
constexpr bool isSustained(Timbre timbre)
{
    return timbre == Timbre::Crackle || timbre == Timbre::Hiss || timbre == Timbre::Whistle;
}

/// The samples of one of several variants of a timbre, for a 100 mm shell, with a peak of 1. They are
/// synthesised at first use. A sustained timbre loops without a seam.
std::span<const float> takeOf(Timbre timbre, std::uint32_t choice);

} // namespace kamuro
