#include "core/base/destination.h"

#include "core/base/tr.h"
#include <QDir>
#include <QRegularExpression>
#include <filesystem>

namespace kamuro {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

} // namespace

QString realPath(const QString& path)
{
    // Stops following a loop of links; the system then refuses the path.
    constexpr int mostLinks = 40;
    std::error_code problem;
    fs::path place = fs::absolute(nativePath(path), problem);
    for (int link = 0; link < mostLinks && fs::is_symlink(place, problem); ++link)
        place = place.parent_path() / fs::read_symlink(place, problem);
    const fs::path real = fs::weakly_canonical(place, problem);
    return QFileInfo(problem ? place : real).filePath();
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code problem;
    return fs::equivalent(nativePath(first), nativePath(second), problem);
}

Result<> checkDestination(const QString& path, const QStringList& inputs)
{
    const QFileInfo file(realPath(path));
    if (file.isSymLink())
        return Error{Tr::tr("its links lead in a circle")};
    if (!file.exists())
        return {};
    if (file.isDir())
        return Error{Tr::tr("it is a folder")};
    if (!file.isFile())
        return Error{Tr::tr("it is not an ordinary file")};
    for (const QString& input : inputs) {
        if (isSameFile(path, input))
            return Error{Tr::tr("it would replace “%1”, which the show is made from; choose another name")
                             .arg(QFileInfo(input).fileName())};
    }
    return file.isWritable() ? success() : Error{Tr::tr("it is read-only")};
}

QString freeStem(const QString& name, const std::function<bool(const QString&)>& isTaken)
{
    QString stem = name;
    for (int number = 2; isTaken(stem); ++number)
        stem = name + u' ' + QString::number(number);
    return stem;
}

QString freePath(const QString& path)
{
    const QFileInfo wanted(path);
    const QString ending = wanted.fileName().mid(wanted.completeBaseName().size());
    const auto pathOf = [&](const QString& stem) {
        return stem == wanted.completeBaseName() ? path : wanted.dir().filePath(stem + ending);
    };
    return pathOf(freeStem(wanted.completeBaseName(), [&](const QString& stem) {
        return QFileInfo::exists(pathOf(stem)) || QFileInfo(pathOf(stem)).isSymLink();
    }));
}

QString fileNameFor(QString name, const char* ending)
{
    static const QRegularExpression unsafe(QStringLiteral(R"([/\\:*?"<>|\x00-\x1f]|^\.)"));
    name.replace(unsafe, QStringLiteral("_")).truncate(60);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name + QLatin1String(ending);
}

} // namespace kamuro
