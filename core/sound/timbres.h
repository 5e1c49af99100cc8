#pragma once

#include <cstdint>
#include <span>

namespace kamuro {

/// What fireworks sound like. The first three are struck once; the others go on for as long as asked.
enum class Timbre : std::uint8_t { Lift, Burst, Pop, Crackle, Hiss, Whistle };

constexpr bool isSustained(Timbre timbre)
{
    return timbre >= Timbre::Crackle;
}

/// One of several takes of a timbre, for a 100 mm shell, with a peak of 1. It is synthesised at
/// its first use. A sustained one joins its own start.
std::span<const float> takeOf(Timbre timbre, std::uint32_t choice);

} // namespace kamuro
