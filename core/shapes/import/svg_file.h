#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QImage>
#include <QStringList>

namespace kamuro {

struct DrawnPicture {
    QImage image;
    QStringList warnings; ///< They name the parts that could not be drawn.
};

/// Draws an SVG, which may be packed with gzip. It reads no other file. Messages do not name the file.
Result<DrawnPicture> drawSvg(QByteArray bytes, const Progress& progress);

} // namespace kamuro
