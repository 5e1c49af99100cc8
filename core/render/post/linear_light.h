#pragma once

#include "core/model/color.h"
#include <QImage>

namespace kamuro {

/// What the sensor makes of this light, from 0 to 1 and still linear. The kernels do the same to a picture.
Light recordedLight(Light light);
/// What the sensor makes of a picture of linear light, in 16 bits a channel, premultiplied.
QImage deepPictureOf(const QImage& linear, bool transparent);

/// The light as a pixel, without grain or dither.
inline Rgb recorded(Light light)
{
    return colorOf(recordedLight(light));
}

} // namespace kamuro
