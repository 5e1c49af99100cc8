#pragma once

#include "core/model/color.h"
#include "core/render/image/plane.h"

namespace kamuro {

/// All of a picture that is soft enough to be made at a reduced size.
struct Underlay {
    explicit Underlay(QSize size) : glow(planesOf(size)), falling(planesOf(size)), smoke(size), gain(size) {}

    Planes glow;    ///< The light that the lens and the air scatter.
    Planes falling; ///< What thick smoke would send on.
    Plane smoke;    ///< Its thickness.
    Light flux;     ///< That of all fireworks in the picture.
    Plane gain;     ///< The factor on the sharp light of the fireworks. The others have had their own.
};

} // namespace kamuro
