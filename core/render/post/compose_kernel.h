#pragma once

#include "core/model/color.h"
#include "core/render/image/tile.h"
#include "core/render/post/underlay.h"

#include <QImage>

#include "core/render/post/scene_tile.h"
#include <span>

namespace kamuro {

/// What the tiles of one picture are composed from, and where they go.
struct Composition {
    const Underlay* underlay = nullptr;
    std::span<const float> lensBlur;   ///< From Lens::blur().
    const SmokeImage* smoke = nullptr; ///< Null where there is none.
    float gain = 1;                    ///< The factor on the sharp light of the fireworks.

    float grain = 0;            ///< In levels of the picture, beyond the dither.
    std::span<const Light> sky; ///< For each row.
    /// If so, alpha is the largest channel and the colours are premultiplied; else alpha is 255.
    bool transparent = false;
    QRgb* pixels = nullptr;
    std::ptrdiff_t rowPixels = 0; ///< The stride of `pixels`, which comes from paddedPicture().
    /// If set, the linear light is written here, with the same stride, and `pixels` is not written.
    Light* exposed = nullptr;
};

/// A picture whose rows start on cache lines and have room for whole tiles.
QImage paddedPicture(QSize size, QImage::Format format);
/// Scenery + enlarged underlay + smoke + light as the lens blurs it, clipped and dithered. `scene` is null
/// where there is only sky.
void composeTile(const Composition& composition, QPoint corner, const tile::Neighbourhood& light,
                 const SceneTile* scene);

} // namespace kamuro
