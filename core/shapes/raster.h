#pragma once

#include "core/base/result.h"
#include <QImage>

namespace kamuro {

/// Reads a JPEG, PNG, BMP, WebP or TIFF, judged by what the file holds, upright and with no side longer than
/// `longest`. Errors do not name the file.
Result<QImage> readRaster(const QString& path, int longest);

} // namespace kamuro
