#pragma once

#include "core/model/color.h"
#include "core/render/develop/underlay.h"
#include "core/render/image/tile.h"

#include <QImage>

#include "core/render/develop/scene_tile.h"
#include <span>

namespace kamuro {

/// The texture that tears smoke into wisps. It repeats each way, and its side is a power of two.
struct Wisps {
    const Plane* texture = nullptr; ///< Each row goes on into its margin.
    QPointF first;                  ///< The texel at the picture's first pixel; not negative.
    QPointF step{1, 1};             ///< Texels in a pixel; at most 1.
    float crispness = 1;
};

/// What the tiles of one picture are composed from, and where they go.
struct Composition {
    const Underlay* underlay = nullptr;
    std::span<const float> lensBlur; ///< From Lens::blur().
    Wisps wisps;                     ///< Without a texture there is no smoke.

    float grain = 0;            ///< In levels of the picture, beyond the dither.
    std::span<const Light> sky; ///< For each row.
    /// If so, alpha is the largest channel and the colours are premultiplied; else alpha is 255.
    bool transparent = false;
    QRgb* pixels = nullptr;
    std::ptrdiff_t rowPixels = 0; ///< Of that image, which comes from paddedPicture().
    /// If it is there, this gets the light that would be clipped, and `pixels` nothing. Its rows are as long.
    Light* exposed = nullptr;
};

/// A picture whose rows start on cache lines and have room for whole tiles.
QImage paddedPicture(QSize size, QImage::Format format);
/// Scenery + enlarged underlay + smoke + light as the lens blurs it, clipped and dithered. `scene` is null
/// where there is only sky.
void composeTile(const Composition& composition, QPoint corner, const tile::Neighbourhood& light,
                 const SceneTile* scene);

} // namespace kamuro
