#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/preset/forms.h"

#include <QImage>
#include <QStringList>

namespace kamuro {

/// The result of importing a picture file.
struct TracedPicture {
    form::Picture picture;
    QImage image; ///< As it was traced, to trace it again in another way.
    QStringList warnings;
};

/// Traces an SVG or a raster picture on its usual background. It reads no other file. Errors and warnings
/// name the file.
Result<TracedPicture> importPicture(const QString& path, const Progress& progress = {});

} // namespace kamuro
