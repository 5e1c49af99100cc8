#pragma once

#include <array>
#include <cstdint>

namespace kamuro {

/// The multipliers of the hash that gives sparks and scenery their random numbers.
constexpr std::array<std::uint32_t, 3> hashFactors{0x7feb352dU, 0x846ca68bU, 0x9e3779b9U};

} // namespace kamuro
