#pragma once

#include "core/model/show/scene.h"

#include <QImage>

namespace kamuro {

/// A photo and its mask, upright as the camera recorded them, and no larger than the largest frame needs.
struct Photo {
    QImage picture;
    QImage mask; ///< Grey, white where the foreground is; null for none.
};

/// Why a file is no picture that can be a photo, if that is so.
Result<> checkPicture(const QString& path);
/// Why the scene's photo or mask cannot be shown, if that is so. It reads them whole.
Result<> checkPhoto(const Scene& scene);
/// What cannot be read is left null.
Photo readPhoto(const Scene& scene);
/// The brightness at which a photo is as dark as a night in town: less for one taken by day.
double nightBrightness(const QString& path);
/// The photo filling the outline in a padded picture, and cropped to it about its middle. Alpha is 0 where
/// the foreground is.
QImage laidOut(const Photo& photo, QSize size, const QRectF& outline, double brightness);

/// A grey mask as a scene holds it once it has been painted.
QString paintedMaskOf(const QImage& mask);

} // namespace kamuro
