#include "core/shapes/import/raster.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/reader/reader_process.h"

#include <QFileInfo>

namespace kamuro {
namespace {

Result<QImage> readRaster(const QString& path, const QStringList& job, const Progress& progress)
{
    if (!QFileInfo(path).isFile())
        return Error{Tr::tr("there is no such file")};
    if (QFile file(path); !file.open(QIODevice::ReadOnly) || file.size() == 0)
        return Error{file.isOpen() ? Tr::tr("the file is empty") : file.errorString()};
    return pictureFromReader({job, {}, path, limits::secondsToUnpack}, progress);
}

} // namespace

Result<QImage> readPhotoFile(const QString& path, int longest)
{
    return readRaster(path, {"photo", QString::number(longest)}, {});
}

Result<QImage> readLogoFile(const QString& path, const Progress& progress)
{
    return readRaster(path, {"logo"}, progress);
}

} // namespace kamuro
