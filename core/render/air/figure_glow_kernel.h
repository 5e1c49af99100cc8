#pragma once

#include "core/render/image/plane.h"
#include <QPointF>
#include <span>

namespace kamuro {

/// Where the clouds of the glow lie in a picture, in units of their size.
struct Mottling {
    QPointF first;   ///< At its first pixel.
    double step = 0; ///< From one pixel to the next.
    double time = 0;
    /// The glow fades out toward the edges of a picture of this size, over so many pixels.
    QSizeF size;
    double fadePixels = 0;
};

/// Adds both glows to some rows, the far one more mottled than the near one.
void addMottledRows(std::span<const Plane> near, std::span<const Plane> far, const Mottling& mottling,
                    Planes& glow, Rows rows);

} // namespace kamuro
