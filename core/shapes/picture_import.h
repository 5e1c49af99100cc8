#pragma once

#include "core/base/progress.h"
#include "core/model/forms.h"
#include <QImage>

namespace kamuro {

/// By the ending of its name.
bool isPictureFile(const QString& path);

struct TracedPicture {
    form::Picture picture;
    QImage image; ///< As it was traced, to trace it again on another background.
};

/// Traces an SVG or a raster picture, judged by what the file holds, on its usual background. It reads no
/// other file. Errors name the file.
Result<TracedPicture> importPicture(const QString& path, const Progress& progress = {});

} // namespace kamuro
