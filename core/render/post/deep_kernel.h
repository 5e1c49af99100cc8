#pragma once

#include <cstdint>

namespace kamuro {

/// Applies the sensor's response to a row of pixels of four floats, and writes them as four premultiplied
/// channels of 16 bits.
void recordDeepRow(const float* linear, std::uint16_t* deep, int width, bool transparent);

} // namespace kamuro
