#pragma once

#include "core/model/color.h"
#include "core/render/image/plane.h"
#include "core/render/image/tile.h"

namespace kamuro {

/// All of a picture that is soft enough to be made at a reduced size.
struct Underlay {
    explicit Underlay(QSize size) : glow(planesOf(size)), falling(planesOf(size)) {}

    Planes glow;    ///< The light that the lens and the air scatter.
    Planes falling; ///< The fireworks' light on the scenery: local light plus an even light on the site.
};

/// The smoke of a picture, reduced so far that 4K costs no more than 1080p.
struct SmokeImage {
    explicit SmokeImage(QSize pictureSize)
        : reduction(qint64{pictureSize.width()} * pictureSize.height() > 2560L * 1440 ? 4 : 2),
          light(planesOf(tile::Grid::covering(pictureSize).reducedSize() * tile::reduction / reduction)),
          opacity(light[0].size())
    {
    }

    int reduction;
    Planes light; ///< The light that the smoke scatters toward the eye.
    Plane opacity;
};

} // namespace kamuro
