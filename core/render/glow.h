#pragma once

#include "core/render/float_image.h"
#include "core/sim/crew.h"

#include <vector>

namespace kamuro {

/// Makes the underlay that glows: a reduced image of the light, blurred at every scale from a
/// star's halo to the whole sky. Scales are in metres, so the picture's size does not change the look.
class Glow {
public:
    explicit Glow(QSize reducedSize);

    /// Where the reduced light goes before each blur().
    FloatImage& source() { return m_levels.front().sharp; }
    /// `pixelMetres` is the width of a pixel of the source. A `strength` of 1 is the usual glow.
    /// No blur is much wider than `widestMetres`.
    const FloatImage& blur(double pixelMetres, double strength, double widestMetres, Crew& crew);

private:
    struct Level {
        FloatImage sharp;
        FloatImage soft;
    };
    std::vector<Level> m_levels;
};

} // namespace kamuro
