#include "core/shapes/import/picture_import.h"

#include "core/base/file_types.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/shapes/import/raster.h"
#include "core/shapes/import/svg_file.h"
#include "core/shapes/tracing.h"

#include <QFileInfo>

namespace kamuro {
namespace {

Result<DrawnPicture> drawPicture(const QString& path, const Progress& progress)
{
    if (fileTypeOf(path).kind != FileKind::Drawing) {
        const Result<QImage> image = readLogoFile(path, progress);
        return image ? Result<DrawnPicture>({*image, {}}) : image.error();
    }
    const Result<QByteArray> bytes = readBytes(path);
    if (bytes && bytes->isEmpty())
        return Error{Tr::tr("the file is empty")};
    return bytes ? drawSvg(*bytes, progress) : bytes.error();
}

} // namespace

Result<TracedPicture> importPicture(const QString& path, const Progress& progress)
{
    Result<DrawnPicture> drawn = drawPicture(path, progress);
    if (!drawn)
        return Error{aboutFile(path, drawn.error().message)};
    const QImage image = drawn->image.convertToFormat(QImage::Format_ARGB32);
    form::Picture picture = traceImage(image, usualPaper(image));
    if (sizeOf(picture.outline) == 0)
        return Error{aboutFile(
            path, drawn->warnings.value(0, Tr::tr("nothing in the picture stands out from its background")))};
    picture.source = QFileInfo(path).fileName();
    for (QString& warning : drawn->warnings)
        warning = aboutFile(path, warning);
    return TracedPicture{picture, image, drawn->warnings};
}

} // namespace kamuro
