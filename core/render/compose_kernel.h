#pragma once

#include "core/render/backdrop.h"
#include "core/render/float_image.h"
#include "core/render/tile.h"

#include <span>

namespace kamuro {

/// What the tiles of one picture are composed from, and where they go.
struct Composition {
    const FloatImage* glow = nullptr;
    std::span<const BackdropRow> backdrop;
    /// If so, alpha is the largest channel and the colours are premultiplied; else alpha is 255.
    bool transparent = false;
    /// Of a picture from paddedPicture(), with room for whole tiles.
    QRgb* pixels = nullptr;
    std::ptrdiff_t rowPixels = 0;
};

/// A picture whose rows start on cache lines and have room for whole tiles.
QImage paddedPicture(QSize size, QImage::Format format);
/// Backdrop + enlarged glow + light, tone-mapped and dithered. `light` is null for a dark tile.
void composeTile(const Composition& composition, QPoint corner, const tile::Packed* light);

} // namespace kamuro
