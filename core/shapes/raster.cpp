#include "core/shapes/raster.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include <QDataStream>
#include <QFileInfo>
#include <QImageReader>

namespace kamuro {
namespace {

/// Whether a JPEG is decoded from top to bottom. Any other kind is held whole in memory, however small it is
/// to be.
bool isBaseline(const QString& path)
{
    constexpr quint16 firstFrameMark = 0xffc0;
    constexpr quint16 progressiveMark = 0xffc2;
    QFile file(path);
    QDataStream in(&file);
    quint16 mark = 0;
    quint16 length = 2;
    if (file.open(QIODevice::ReadOnly))
        in >> mark;
    while (in.status() == QDataStream::Ok && (mark < firstFrameMark || mark > progressiveMark) &&
           length >= 2) {
        in.skipRawData(length - 2);
        in >> mark >> length;
    }
    return mark >= firstFrameMark && mark < progressiveMark;
}

Failure openPicture(QImageReader& reader, const QString& path)
{
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    reader.setFileName(QFileInfo(path).isFile() ? path : QString());
    if (!QFileInfo(path).isFile())
        return Error{Tr::tr("there is no such file")};
    if (!QByteArrayList{"jpeg", "png", "bmp", "webp", "tiff"}.contains(reader.format()))
        return Error{Tr::tr("this is not a JPEG, PNG or BMP picture")};
    if (reader.size().isEmpty())
        return Error{Tr::tr("the picture is damaged or cut short")};
    // Only JPEG can be made smaller while it is read.
    const qint64 pixels = qint64{reader.size().width()} * reader.size().height();
    const qint64 jpegLimit =
        reader.format() == "jpeg" && isBaseline(path) ? limits::jpegPixels : limits::progressiveJpegPixels;
    const qint64 most = reader.format() == "jpeg" ? jpegLimit : limits::picturePixels;
    if (pixels > most) {
        return Error{Tr::tr("the picture is %1×%2 pixels, past the limit of %3 million")
                         .arg(reader.size().width())
                         .arg(reader.size().height())
                         .arg(most / 1'000'000)};
    }
    return {};
}

/// Qt makes up the missing part of a JPEG that was cut short, and says nothing.
bool isCutShort(QImageReader& reader)
{
    // Its decoder reads ahead by less than this.
    constexpr qint64 tailBytes = 8192;
    QIODevice& file = *reader.device();
    if (!file.atEnd())
        return false;
    file.seek(std::max<qint64>(0, file.size() - tailBytes));
    return !file.readAll().contains("\xff\xd9");
}

} // namespace

Result<QImage> readRaster(const QString& path, int longest)
{
    QImageReader reader;
    if (const Failure failure = openPicture(reader, path))
        return *failure;
    if (std::max(reader.size().width(), reader.size().height()) > longest)
        reader.setScaledSize(reader.size().scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const bool isJpeg = reader.format() == "jpeg";
    const QImage picture = reader.read();
    if (picture.isNull() || (isJpeg && isCutShort(reader)))
        return Error{Tr::tr("the picture is damaged or cut short")};
    return picture;
}

} // namespace kamuro
