#include "core/shapes/picture_import.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/shapes/raster.h"
#include "core/shapes/reader_process.h"
#include "core/shapes/reader_protocol.h"
#include "core/shapes/tracing.h"
#include <QFileInfo>
#include <QXmlStreamReader>

namespace kamuro {
namespace {

/// The reader would leave a linked picture out, and say nothing.
Failure inspectSvg(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    bool isSvg = false;
    while (!xml.atEnd()) {
        xml.readNext();
        isSvg = isSvg || xml.name() == u"svg";
        bool links = xml.isProcessingInstruction() && xml.processingInstructionTarget() == u"xml-stylesheet";
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            const QStringView link = attribute.value().trimmed();
            links =
                links || (attribute.name() == u"href" && (xml.name() == u"image" || xml.name() == u"use") &&
                          !link.startsWith(u"data:") && !link.startsWith(u'#'));
        }
        if (links)
            return Error{Tr::tr("the SVG links to another file; embed that in it, or remove the link")};
    }
    if (!isSvg)
        return Error{Tr::tr("this is not an SVG, PNG or JPEG picture")};
    if (xml.hasError())
        return Error{Tr::tr("line %1: the SVG is damaged (%2)").arg(xml.lineNumber()).arg(xml.errorString())};
    return {};
}

Result<QImage> drawSvg(const QByteArray& bytes, const Progress& progress)
{
    if (auto failure = inspectSvg(bytes))
        return *failure;
    const Result<QByteArray> output = runReader({{"picture.svg", bytes}}, limits::secondsToReadSvg, progress);
    if (!output)
        return output.error();
    std::array<std::int32_t, 2> size{};
    std::memcpy(size.data(), output->constData(), std::min<std::size_t>(sizeof size, output->size()));
    QImage image(size[0], size[1], QImage::Format_ARGB32_Premultiplied);
    if (image.isNull() || output->size() != image.sizeInBytes() + qsizetype{sizeof size})
        return Error{Tr::tr("there is nothing in it")};
    std::memcpy(image.bits(), output->constData() + sizeof size, image.sizeInBytes());
    return image;
}

Result<QImage> drawPicture(const QString& path, const Progress& progress)
{
    const Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return bytes.error();
    if (bytes->isEmpty())
        return Error{Tr::tr("the file is empty")};
    // Text in any encoding starts with its first tag, or with a mark of its encoding.
    const bool isText =
        bytes->left(256).trimmed().startsWith('<') || QStringConverter::encodingForData(*bytes);
    if (isText)
        return drawSvg(*bytes, progress);
    Result<QImage> image = readRaster(path, reader::pictureSide);
    // A small picture is enlarged, so that its edges are traced between its pixels.
    constexpr int smallest = 640;
    if (!image || std::max(image->width(), image->height()) >= smallest)
        return image;
    return image->scaled(image->size().scaled(smallest, smallest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

bool isPictureFile(const QString& path)
{
    return QStringList{"svg", "png", "jpg", "jpeg", "bmp", "webp"}.contains(QFileInfo(path).suffix(),
                                                                            Qt::CaseInsensitive);
}

Result<TracedPicture> importPicture(const QString& path, const Progress& progress)
{
    const Result<QImage> drawn = drawPicture(path, progress);
    if (!drawn)
        return Error{aboutFile(path, drawn.error().message)};
    const QImage image = drawn->convertToFormat(QImage::Format_ARGB32);
    form::Picture picture = traceImage(image, usualPaper(image));
    if (sizeOf(picture.outline) == 0)
        return Error{aboutFile(path, Tr::tr("nothing in the picture stands out from its background"))};
    picture.source = QFileInfo(path).fileName();
    return TracedPicture{picture, image};
}

} // namespace kamuro
