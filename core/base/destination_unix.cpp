#include "core/base/destination.h"
#include "core/base/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace kamuro {

std::filesystem::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

QString realPath(const QString& path)
{
    namespace fs = std::filesystem;
    std::error_code problem;
    fs::path place = fs::absolute(nativePath(path), problem);
    for (int link = 0; link < mostLinks && fs::is_symlink(place, problem); ++link)
        place = place.parent_path() / fs::read_symlink(place, problem);
    const fs::path real = fs::weakly_canonical(place, problem);
    return QFileInfo(problem ? place : real).filePath();
}

Result<> checkSystemAllows(const QString& /*path*/)
{
    return {};
}

Result<std::unique_ptr<QFile>> openScratchFile()
{
    // Not the temporary folder, which is often in memory.
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
    cache.mkpath(QStringLiteral("."));
    auto file = std::make_unique<QTemporaryFile>(cache.filePath(QStringLiteral("kamuro-XXXXXX")));
    if (!file->open())
        return Error{aboutFile(cache.path(), file->errorString())};
    return std::unique_ptr<QFile>(std::move(file));
}

Result<> putInTrash(const QString& path)
{
    QFile file(path);
    return file.moveToTrash() ? success() : Error{file.errorString()};
}

} // namespace kamuro
