#pragma once

#include "core/model/color.h"
#include <QImage>

namespace kamuro {

/// Applies the sensor's response, as the kernels do to a picture. The result is linear, from 0 to 1.
Light recordedLight(Light light);
/// Applies the sensor's response to a picture of linear light. The result has 16-bit premultiplied channels.
QImage deepPictureOf(const QImage& linear, bool transparent);

/// The light as a pixel, without grain or dither.
inline Rgb recorded(Light light)
{
    return colorOf(recordedLight(light));
}

} // namespace kamuro
