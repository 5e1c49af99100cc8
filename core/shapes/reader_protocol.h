#pragma once

#include <cstdint>

/// What Kamuro and kamuro-reader agree on. The arguments name files, the first of which is to be read.
/// Standard input holds each file after its size, as a 32-bit number. For a name that ends in .svg the output
/// is a width, a height and pixels in premultiplied ARGB, all of 32 bits. For a model it is x, y and z of the
/// three corners of each triangle, as floats.
namespace kamuro::reader {

/// The exit status. A crash counts as damaged.
enum class Status : std::uint8_t { Done, Damaged, Empty, TooLarge };

/// The longer side of a picture as it is traced, in pixels.
constexpr int pictureSide = 1024;
constexpr unsigned mostTriangles = 1'000'000;
constexpr std::uint64_t mostMemoryBytes = 1'000'000'000;

} // namespace kamuro::reader
