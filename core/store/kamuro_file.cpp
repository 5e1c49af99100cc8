#include "core/store/kamuro_file.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include <QDir>

namespace kamuro {
namespace {

/// The "//computer/share" that a clean path starts with, in lower case. Only Windows has such paths.
QString shareOf(const QString& path)
{
    return path.startsWith(u"//") ? path.section(u'/', 0, 3).toLower() : QString();
}

/// Media paths are relative to the show file's real folder, after following links.
QString mediaFrom(const QString& showPath, const QString& relative, QStringList& warnings)
{
    const QDir folder = QFileInfo(realPath(showPath)).dir();
    const QString real = QDir::cleanPath(folder.absoluteFilePath(relative));
    // Windows sends the user's credentials to any computer that it is asked about, so a show may not name
    // one.
    const auto isElsewhere = [&](const QString& path) {
        return !shareOf(path).isEmpty() && shareOf(path) != shareOf(folder.path());
    };
    if (isElsewhere(real)) {
        warnings.append(Tr::tr("“%1” is in a network folder, which Kamuro does not open unasked; put the "
                               "file beside the show, or give that folder a drive letter")
                            .arg(QDir::toNativeSeparators(real)));
        return folder.filePath(real.section(u'/', -1));
    }
    // Some saved shows have paths relative to the link's folder instead.
    const QString besideLink = QDir::cleanPath(QFileInfo(showPath).absoluteDir().absoluteFilePath(relative));
    return !QFileInfo::exists(real) && !isElsewhere(besideLink) && QFileInfo::exists(besideLink) ? besideLink
                                                                                                 : real;
}

QString relativeTo(const QString& showPath, const QString& media)
{
    const QDir folder = QFileInfo(realPath(showPath)).dir();
    // Prefer the path with links unresolved, which survives a move, if it also works from the real folder.
    QString asSeen = QFileInfo(showPath).absoluteDir().relativeFilePath(media);
    if (realPath(QDir::cleanPath(folder.absoluteFilePath(asSeen))) == realPath(media))
        return asSeen;
    const QFileInfo file(media);
    return folder.relativeFilePath(QDir(realPath(file.path())).filePath(file.fileName()));
}

} // namespace

QList<QString*> mediaOf(Show& show)
{
    QList<QString*> paths{&show.settings.scene.photo, &show.settings.scene.mask};
    for (Song& song : show.music.songs)
        paths.append(&song.file);
    paths.removeIf([](const QString* path) { return path->isEmpty(); });
    return paths;
}

QStringList mediaPaths(Show show)
{
    QStringList paths;
    for (const QString* path : mediaOf(show))
        paths.append(*path);
    return paths;
}

Result<KamuroFile> readKamuroFile(const QString& path, const Progress& progress)
{
    const Result<QString> text = readText(path);
    return text ? kamuroFileOf(path, *text, progress) : Error{aboutFile(path, text.error().message)};
}

Result<KamuroFile> kamuroFileOf(const QString& path, const QString& text, const Progress& progress)
{
    Result<KamuroFile> file = parseKamuroText(text, progress);
    if (!file)
        return Error{aboutFile(path, file.error().message)};
    if (auto* show = std::get_if<Show>(&file->content)) {
        for (QString* media : mediaOf(*show))
            *media = mediaFrom(path, *media, file->warnings);
    }
    for (QString& warning : file->warnings)
        warning = aboutFile(path, warning);
    return file;
}

Result<> saveShow(const QString& path, Show show, const QStringList& inputs)
{
    const QStringList allInputs = inputs + mediaPaths(show);
    for (QString* media : mediaOf(show))
        *media = relativeTo(path, *media);
    return writeWithinLimit(path, showText(show), allInputs);
}

Result<> savePatterns(const QString& path, const Show& show, const QStringList& inputs)
{
    return writeWithinLimit(path, patternsText(show), inputs);
}

Result<> savePresets(const QString& path, const QList<PresetRef>& presets, const QStringList& inputs,
                     const Pack& pack)
{
    return writeWithinLimit(path, presetsText(presets, pack), inputs);
}

} // namespace kamuro
