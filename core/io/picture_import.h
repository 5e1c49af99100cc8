#pragma once

#include "core/model/forms.h"
#include "core/model/result.h"

namespace kamuro {

struct TracedPicture {
    form::Picture picture;
    QStringList warnings; ///< What the file holds that could not be drawn.
};

/// Traces an SVG, PNG or JPEG, judged by what the file holds. It reads no other file.
Result<TracedPicture> importPicture(const QString& path);

} // namespace kamuro
