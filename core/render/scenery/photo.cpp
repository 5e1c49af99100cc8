#include "core/render/scenery/photo.h"

#include "core/base/tr.h"
#include "core/shapes/import/raster.h"

#include "core/render/post/compose_kernel.h"
#include <QBuffer>
#include <QDir>
#include <QPainter>

namespace kamuro {
namespace {

/// The format is detected from the content, because an SVG under another name could read other files.
Result<QImage> decodePicture(const QString& path)
{
    constexpr int longest = 5120;
    return readPhotoFile(path, longest);
}

QImage readPicture(const QString& path)
{
    const Result<QImage> picture = decodePicture(path);
    return picture ? *picture : QImage();
}

QImage decodedMask(const Scene& scene)
{
    return QImage::fromData(QByteArray::fromBase64(scene.paintedMask.toLatin1()), "PNG");
}

/// The picture laid over `area` of a black image of that size.
QImage placedIn(const QImage& picture, const QRectF& area, QSize size)
{
    QImage laid(size, QImage::Format_RGB32);
    laid.fill(Qt::black);
    QPainter painter(&laid);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // QPainter reads only four pixels for each that it draws, which would make a large photo sparkle.
    painter.drawImage(area, area.width() < picture.width()
                                ? picture.scaled(area.size().toSize().expandedTo({1, 1}),
                                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                : picture);
    return laid;
}

} // namespace

Result<> checkPicture(const QString& path)
{
    const Result<QImage> picture = decodePicture(path);
    return picture ? success() : picture.error();
}

Result<> checkPhoto(const Scene& scene)
{
    if (!scene.isPhoto())
        return {};
    if (const Result<> result = scene.photo.isEmpty() ? success() : checkPicture(scene.photo); !result)
        return Error{Tr::tr("%1: %2. The plain sky stands in for the photo.")
                         .arg(QDir::toNativeSeparators(scene.photo), result.error().message)};
    if (!scene.paintedMask.isEmpty())
        return decodedMask(scene).isNull()
                   ? Error{Tr::tr("The painted foreground is damaged, so the photo has none.")}
                   : success();
    if (const Result<> result = scene.mask.isEmpty() ? success() : checkPicture(scene.mask); !result)
        return Error{Tr::tr("%1: %2. The photo has no foreground.")
                         .arg(QDir::toNativeSeparators(scene.mask), result.error().message)};
    return {};
}

Photo readPhoto(const Scene& scene)
{
    const QImage mask = scene.paintedMask.isEmpty() ? readPicture(scene.mask) : decodedMask(scene);
    QImage alpha = mask.hasAlphaChannel() ? mask.convertToFormat(QImage::Format_Alpha8) : QImage();
    alpha.reinterpretAsFormat(QImage::Format_Grayscale8);
    // Editors save a painted black and white mask with an alpha channel that is opaque all over.
    bool isCutOut = false;
    for (int y = 0; y < alpha.height() && !isCutOut; ++y)
        isCutOut = *std::min_element(alpha.constScanLine(y), alpha.constScanLine(y) + alpha.width()) < 255;
    return {readPicture(scene.photo), isCutOut ? alpha : mask.convertToFormat(QImage::Format_Grayscale8)};
}

double nightBrightness(const QString& path)
{
    constexpr double nightLevel = 32;
    const QImage picture = readPicture(path);
    if (picture.isNull())
        return Scene().brightness;
    const int mean = qGray(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    return std::round(100 * nightLevel / std::max<double>(mean, nightLevel)) / 100;
}

QRectF areaOf(QSize photo, const PhotoCrop& crop, const QRectF& outline)
{
    QRectF area({}, QSizeF(photo).scaled(outline.size(), Qt::KeepAspectRatioByExpanding) * crop.zoom);
    const QSizeF spare = (area.size() - outline.size()) / 2;
    area.moveCenter(outline.center() + QPointF(-crop.x * spare.width(), crop.y * spare.height()));
    return area;
}

QImage laidOut(const Photo& photo, QSize size, const QRectF& outline, const Scene& scene)
{
    const double brightness = scene.brightness;
    const QRectF area = areaOf(photo.picture.size(), scene.crop, outline);
    const QImage picture = placedIn(photo.picture, area, size);
    const QImage mask = photo.mask.isNull() ? QImage() : placedIn(photo.mask, area, size);
    // What is dimmed loses its colours to the blue of the night, and its highlights stay brighter.
    const double night = std::clamp(1.4 * (1 - brightness), 0.0, 1.0);
    const auto graded = [=](int level, int gray, double blue) {
        constexpr double bleaching = 0.6;
        const double contrast = 1 + night * 0.6 * (gray / 128.0 - 1);
        return std::min(255, static_cast<int>(std::lerp(level, gray, bleaching * night) *
                                              std::lerp(1, blue, night) * contrast * brightness));
    };
    const auto rowOf = [](const QImage& image, int y) {
        return reinterpret_cast<const QRgb*>(image.constScanLine(y));
    };
    QImage laid = paddedPicture(size, QImage::Format_ARGB32);
    std::fill_n(laid.bits(), laid.sizeInBytes(), 0);
    for (int y = 0; y < size.height(); ++y) {
        const QRgb* colors = rowOf(picture, y);
        const QRgb* front = mask.isNull() ? nullptr : rowOf(mask, y);
        auto* out = reinterpret_cast<QRgb*>(laid.scanLine(y));
        for (int x = 0; x < size.width(); ++x)
            out[x] = qRgba(graded(qRed(colors[x]), qGray(colors[x]), 0.55),
                           graded(qGreen(colors[x]), qGray(colors[x]), 0.85),
                           graded(qBlue(colors[x]), qGray(colors[x]), 1.45),
                           255 - (front != nullptr ? qGray(front[x]) : 0));
    }
    return laid;
}

QString paintedMaskOf(const QImage& mask)
{
    QBuffer png;
    mask.convertToFormat(QImage::Format_Grayscale8).save(&png, "PNG");
    return QString::fromLatin1(png.data().toBase64());
}

} // namespace kamuro
