#include "core/store/collect.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/base/write_all.h"
#include "core/render/scenery/photo.h"
#include "core/sound/recording.h"
#include "core/store/kamuro_file.h"

namespace kamuro {
namespace {

Result<> checkMedia(const Show& show, const Progress& progress)
{
    for (const QString& path : {show.settings.scene.photo, show.settings.scene.mask}) {
        if (const Result<> result = path.isEmpty() ? success() : checkPicture(path); !result)
            return Error{aboutFile(path, result.error().message)};
    }
    for (const QString& file : show.music.files()) {
        if (const Result<RecordingRef> song = Recording::decode(file, progress); !song)
            return Error{aboutFile(file, song.error().message)};
    }
    return {};
}

Result<> copyMedia(const QString& from, const QString& to, const Progress& progress)
{
    constexpr qint64 pieceBytes = 4 << 20;
    QFile source(from);
    QFile copy(to);
    if (!source.open(QIODevice::ReadOnly))
        return Error{aboutFile(from, source.errorString())};
    Result<> result = copy.open(QIODevice::WriteOnly) ? success() : Error{copy.errorString()};
    while (result && !source.atEnd()) {
        if (!progress.report(static_cast<double>(source.pos()) / static_cast<double>(source.size())))
            return cancelled();
        const QByteArray piece = source.read(pieceBytes);
        result = piece.isEmpty() ? Error{aboutFile(from, source.errorString())} : writeAll(copy, piece);
    }
    return result;
}

Result<> fillFolder(const QDir& folder, Show show, const Progress& progress)
{
    const QString showName = portableName(folder.dirName() + ".kshow");
    folder.mkpath(QStringLiteral("."));
    // Some file systems ignore letter case, so names must differ in more than case.
    QStringList taken{showName};
    const QList<QString*> media = mediaOf(show);
    const auto count = static_cast<double>(media.size());
    QHash<QString, QString> copies;
    for (int index = 0; index < media.size(); ++index) {
        if (copies.contains(*media[index])) {
            *media[index] = copies.value(*media[index]);
            continue;
        }
        QString name = portableName(QFileInfo(*media[index]).fileName());
        while (taken.contains(name, Qt::CaseInsensitive))
            name.prepend(u'_');
        taken.append(name);
        if (Result<> result = copyMedia(*media[index], folder.filePath(name),
                                        progress.part(index / count, (index + 1) / count));
            !result)
            return result;
        copies.insert(*media[index], folder.filePath(name));
        *media[index] = folder.filePath(name);
    }
    return saveShow(folder.filePath(showName), show);
}

} // namespace

Show withMediaInUse(Show show)
{
    Scene& scene = show.settings.scene;
    if (!scene.isPhoto())
        scene.photo.clear();
    if (!scene.isPhoto() || !scene.paintedMask.isEmpty())
        scene.mask.clear();
    return show;
}

Result<PendingFilesRef> prepareCollection(const Show& original, const QString& folder,
                                          const Progress& progress)
{
    const Show show = withMediaInUse(original);
    if (QFileInfo::exists(folder))
        return Error{aboutFile(folder, Tr::tr("this is there already; choose a new name for the folder"))};
    if (const Result<> result = checkMedia(show, progress.part(0, 0.5)); !result)
        return result.error();
    const auto pending = std::make_shared<PendingFiles>(folder, mediaPaths(original));
    Result<> result = pending->opened();
    if (result)
        result = fillFolder(pending->add(QFileInfo(folder).fileName()), show, progress.part(0.5, 1));
    if (!result)
        return notSaved(folder, result.error().message);
    return pending;
}

} // namespace kamuro
