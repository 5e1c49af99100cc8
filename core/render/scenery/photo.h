#pragma once

#include "core/model/show/scene.h"

#include <QImage>

namespace kamuro {

/// A photo and its mask, upright as the camera recorded them, and no larger than the largest frame needs.
struct Photo {
    QImage picture;
    QImage mask; ///< Grey, white where the foreground is; null for none.
};

/// Checks that the file is a picture that can be used as a photo.
Result<> checkPicture(const QString& path);
/// Checks that the scene's photo and mask can be shown, by reading them in full.
Result<> checkPhoto(const Scene& scene);
/// What cannot be read is left null.
Photo readPhoto(const Scene& scene);
/// The brightness at which a photo is as dark as a night in town: less for one taken by day.
double nightBrightness(const QString& path);
/// Where a photo of this size lies when its crop fills the outline.
QRectF areaOf(QSize photo, const PhotoCrop& crop, const QRectF& outline);
/// The photo with its crop filling the outline, in a padded picture. Alpha is 0 where
/// the foreground is.
QImage laidOut(const Photo& photo, QSize size, const QRectF& outline, const Scene& scene);

/// Encodes a painted grey mask as the string that a Scene stores.
QString paintedMaskOf(const QImage& mask);

} // namespace kamuro
