#pragma once

#include "core/render/image/plane.h"
#include <QPointF>
#include <span>

namespace kamuro {

/// Maps pixels to the coordinates of the noise that mottles the glow, in units of the cloud size.
struct Mottling {
    QPointF first;   ///< At its first pixel.
    double step = 0; ///< From one pixel to the next.
    double time = 0;
    /// The glow fades out over `fadePixels` toward the edges of a picture of this size.
    QSizeF size;
    double fadePixels = 0;
};

/// Adds both glows to some rows, the far one more mottled than the near one.
void addMottledRows(std::span<const Plane> near, std::span<const Plane> far, const Mottling& mottling,
                    Planes& glow, Rows rows);

} // namespace kamuro
