#pragma once

#include <QImage>

namespace kamuro {

/// A guess at the foreground of a photo: a grey mask of this size, which is white under the skyline.
QImage guessedForeground(const QImage& photo, QSize size);

} // namespace kamuro
