#pragma once

#include "core/render/float_image.h"

/// SIMD kernels that each make some rows of one level of the glow.
namespace kamuro {

struct Rows {
    int first = 0;
    int end = 0;
};

/// A binomial blur five pixels wide. There is no light outside the image.
void blurRows(const FloatImage& source, FloatImage& blurred, Rows rows);
/// The mean of each square of four pixels; `half` is half the size, rounded up.
void halveRows(const FloatImage& source, FloatImage& half, Rows rows);
/// image = image · weight + `half` enlarged bilinearly
void addEnlargedRows(FloatImage& image, float weight, const FloatImage& half, Rows rows);

} // namespace kamuro
