#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QImage>

namespace kamuro {

/// These read any raster picture that Kamuro knows, judged by what the file holds, upright and in sRGB.
/// Errors do not name the file.

/// With no side longer than `longest`.
Result<QImage> readPhotoFile(const QString& path, int longest);
/// Without wide margins, and at the size for tracing.
Result<QImage> readLogoFile(const QString& path, const Progress& progress);

} // namespace kamuro
