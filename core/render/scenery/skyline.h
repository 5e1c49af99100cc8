#pragma once

#include <QImage>

namespace kamuro {

/// A guess at the foreground of a photo: a grey mask of this size, which is white under the skyline.
QImage guessedForeground(const QImage& photo, QSize size);
/// The same, white wherever the photo is not of the sky at `point`, which is in fractions of its size.
QImage foregroundBeside(const QImage& photo, QPointF point, QSize size);

} // namespace kamuro
