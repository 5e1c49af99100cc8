#include "app/reader/jobs.h"
#include "core/base/limits.h"

#include <QColorSpace>
#include <QDataStream>
#include <QImageReader>

#include <QBuffer>
#include <QtEndian>
#include <libexif/exif-data.h>
#include <libheif/heif.h>

namespace kamuro::reader {
namespace {

struct Decoded {
    Status status = Status::Damaged;
    QImage image;
};

Decoded tooLarge(QSize size, qint64 mostPixels)
{
    const PictureHead head{size.width(), size.height(), static_cast<std::int32_t>(mostPixels / 1'000'000)};
    writeOut(&head, sizeof head);
    return {Status::TooLarge};
}

/// Whether a JPEG is decoded from top to bottom. Any other kind is held in memory at full size, even when it
/// is scaled down.
bool isBaseline(const QByteArray& jpeg)
{
    constexpr quint16 firstFrameMark = 0xffc0;
    constexpr quint16 progressiveMark = 0xffc2;
    QDataStream in(jpeg);
    quint16 mark = 0;
    quint16 length = 2;
    in >> mark;
    while (in.status() == QDataStream::Ok && (mark < firstFrameMark || mark > progressiveMark) &&
           length >= 2) {
        in.skipRawData(length - 2);
        in >> mark >> length;
    }
    return mark >= firstFrameMark && mark < progressiveMark;
}

/// Qt reads truncated files of these formats without an error, and fills in the missing part.
bool isCutShort(QImageReader& reader, const QByteArray& format, const QByteArray& bytes)
{
    if (format == "bmp")
        return qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
    if (format == "gif")
        return !bytes.right(64).contains(QByteArrayView("\0;", 2));
    if (format != "jpeg")
        return false;
    // Its decoder reads ahead by less than this.
    constexpr qint64 tailBytes = 8192;
    QIODevice& file = *reader.device();
    if (!file.atEnd())
        return false;
    file.seek(std::max<qint64>(0, file.size() - tailBytes));
    return !file.readAll().contains("\xff\xd9");
}

/// Qt turns a JPEG and a TIFF upright, but does not look for Exif in a PNG or a WebP.
QImage upright(const QImage& image, const QByteArray& bytes, bool isPng)
{
    constexpr qsizetype mostExifBytes = 65'000;
    const qsizetype chunk = isPng ? bytes.indexOf("eXIf") : bytes.lastIndexOf("EXIF");
    if (chunk < 0)
        return image;
    const QByteArray header("Exif\0\0", 6);
    QByteArray block = bytes.mid(chunk + (isPng ? 4 : 8), mostExifBytes);
    if (!block.startsWith(header))
        block.prepend(header);
    ExifData* exif = exif_data_new_from_data(reinterpret_cast<const uchar*>(block.constData()), block.size());
    const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const int orientation = entry != nullptr && entry->size >= 2
                                ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                                : 1;
    exif_data_unref(exif);
    // For the orientations 1 to 8: whether it is mirrored first, and then the degrees to turn it by.
    constexpr std::array<std::pair<bool, int>, 8> steps{{{false, 0},
                                                         {true, 0},
                                                         {false, 180},
                                                         {true, 180},
                                                         {true, 270},
                                                         {false, 90},
                                                         {true, 90},
                                                         {false, 270}}};
    const auto [isMirrored, degrees] = steps[orientation >= 1 && orientation <= 8 ? orientation - 1 : 0];
    return image.mirrored(isMirrored, false).transformed(QTransform().rotate(degrees));
}

QColorSpace colorSpaceOf(const heif_image_handle* handle)
{
    QByteArray profile(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(handle)), '\0');
    if (!profile.isEmpty() &&
        heif_image_handle_get_raw_color_profile(handle, profile.data()).code == heif_error_Ok)
        return QColorSpace::fromIccProfile(profile);
    heif_color_profile_nclx* named = nullptr;
    heif_image_handle_get_nclx_color_profile(handle, &named);
    const bool isP3 = named != nullptr && named->color_primaries == heif_color_primaries_SMPTE_EG_432_1;
    return isP3 ? QColorSpace::DisplayP3 : QColorSpace::SRgb;
}

/// The process ends soon, so nothing is released.
Decoded decodeHeif(const QByteArray& bytes)
{
    heif_context* file = heif_context_alloc();
    heif_image_handle* handle = nullptr;
    if (heif_context_read_from_memory_without_copy(file, bytes.constData(), bytes.size(), nullptr).code !=
            heif_error_Ok ||
        heif_context_get_primary_image_handle(file, &handle).code != heif_error_Ok)
        return {};
    const QSize size(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle));
    if (qint64{size.width()} * size.height() > limits::progressiveJpegPixels)
        return tooLarge(size, limits::progressiveJpegPixels);
    heif_decoding_options* options = heif_decoding_options_alloc();
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    const heif_error outcome =
        heif_decode_image(handle, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, options);
    if (outcome.code != heif_error_Ok)
        return {outcome.code == heif_error_Unsupported_feature ? Status::Unknown : Status::Damaged};
    int stride = 0;
    uchar* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    QImage image(pixels, heif_image_get_width(decoded, heif_channel_interleaved),
                 heif_image_get_height(decoded, heif_channel_interleaved), stride, QImage::Format_RGBA8888);
    image.setColorSpace(colorSpaceOf(handle));
    return {Status::Done, image};
}

Decoded decodeWithQt(QByteArray bytes, int longest)
{
    QBuffer file(&bytes);
    QImageReader::setAllocationLimit(0);
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!isRasterFormat(format))
        return {Status::Unknown};
    const QSize size = reader.size();
    if (size.isEmpty())
        return {};
    // Only JPEG can be made smaller while it is read.
    const bool isJpeg = format == "jpeg";
    const qint64 jpegLimit = isJpeg && isBaseline(bytes) ? limits::jpegPixels : limits::progressiveJpegPixels;
    if (const qint64 most = isJpeg ? jpegLimit : limits::picturePixels;
        qint64{size.width()} * size.height() > most)
        return tooLarge(size, most);
    if (isJpeg && std::max(size.width(), size.height()) > longest)
        reader.setScaledSize(size.scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull() || isCutShort(reader, format, bytes))
        return {};
    return {Status::Done,
            format == "png" || format == "webp" ? upright(image, bytes, format == "png") : image};
}

QImage withLongerSide(const QImage& image, int shortest, int longest)
{
    const int side = std::clamp(std::max(image.width(), image.height()), shortest, longest);
    return image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Decoded decode(const QByteArray& bytes, int longest)
{
    Decoded decoded = bytes.mid(4, 4) == "ftyp" ? decodeHeif(bytes) : decodeWithQt(bytes, longest);
    if (decoded.status != Status::Done)
        return decoded;
    const QColorSpace colors = decoded.image.colorSpace();
    decoded.image = withLongerSide(decoded.image, 1, longest).convertToFormat(QImage::Format_ARGB32);
    decoded.image.setColorSpace(colors);
    if (colors.isValid())
        decoded.image.convertToColorSpace(QColorSpace::SRgb);
    return decoded;
}

} // namespace

Status drawPhoto(const QByteArray& bytes, int longest)
{
    const Decoded photo = decode(bytes, longest);
    return photo.status == Status::Done ? writeOut(photo.image) : photo.status;
}

Status drawLogo(const QByteArray& bytes)
{
    // A small picture is enlarged, so that its edges are traced between its pixels.
    constexpr int smallest = 640;
    const Decoded logo = decode(bytes, 3 * pictureSide);
    if (logo.status != Status::Done)
        return logo.status;
    return writeOut(withLongerSide(logo.image.copy(contentOf(logo.image)), smallest, pictureSide));
}

bool isRasterFormat(const QByteArray& format)
{
    return QByteArrayList{"jpeg", "png", "bmp", "gif", "webp", "tiff", "tif"}.contains(format);
}

} // namespace kamuro::reader
