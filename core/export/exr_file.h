#pragma once

#include "core/base/result.h"

#include <QImage>

namespace kamuro {

/// A picture of premultiplied floats as an OpenEXR file of half floats. A `rate` of 0 is for a still.
Result<QByteArray> exrFileOf(const QImage& picture, bool hasAlpha, double rate);

} // namespace kamuro
