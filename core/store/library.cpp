#include "core/store/library.h"

#include "core/base/files.h"
#include "core/model/show/names.h"
#include "core/schedule/extent.h"
#include "core/store/kamuro_file.h"

#include <QCollator>
#include <QLockFile>

#include <algorithm>

namespace kamuro {

Library::Library(const QString& folder, QObject* parent) : QObject(parent), m_folder(folder, ".kpreset") {}

Library::FolderScan Library::scanOf(const LibraryFolder& folder, const QMap<QString, File>& known,
                                    const Progress& progress)
{
    FolderScan scan;
    QList<std::pair<QString, FileStamp>> unread;
    QSet<QString> names;
    for (const auto& [path, stamp] : folder.files()) {
        const File old = known.value(path);
        if (old.stamp != stamp) {
            unread.append({path, stamp});
            continue;
        }
        scan.files.insert(path, old);
        for (const PresetRef& preset : old.presets)
            names.insert(nameKey(preset->name));
    }
    for (const auto& [path, stamp] : std::as_const(unread)) {
        if (progress.isCancelled())
            break;
        File& file = scan.files[path];
        file.stamp = stamp;
        const Result<KamuroFile> read = readKamuroFile(path, progress.heldAt(0));
        file.holdsMore =
            read && (!read->warnings.isEmpty() || read->show() != nullptr || read->pack != Pack());
        scan.problems.append(read ? read->warnings : QStringList{read.error().message});
        for (const PresetRef& preset : read ? read->presets() : QList<PresetRef>()) {
            // Files copied in by hand may repeat a name.
            file.presets.append(names.contains(nameKey(preset->name))
                                    ? copyOf(*preset, freeName(preset->name, names.values()))
                                    : preset);
            names.insert(nameKey(file.presets.last()->name));
        }
    }
    return scan;
}

void Library::adopt(const FolderScan& scan)
{
    if (m_files == scan.files)
        return;
    m_files = scan.files;
    m_sorted.clear();
    for (const File& file : scan.files)
        m_sorted.append(file.presets);
    QCollator order;
    order.setNumericMode(true);
    std::ranges::sort(m_sorted, order, &Preset::name);
    emit changed();
    if (!scan.problems.isEmpty())
        emit loadFailed(scan.problems);
}

void Library::reload()
{
    m_job.cancel();
    adopt(scanOf(m_folder, m_files, {}));
}

void Library::reloadInBackground()
{
    if (m_job.running())
        return;
    m_job.start(
        [this, folder = m_folder, known = m_files](const Progress& progress) -> std::function<void()> {
            return [this, scan = scanOf(folder, known, progress)] { adopt(scan); };
        });
}

Result<> Library::store(const Preset& preset)
{
    return replace(presetNamed(presets(), preset.name), copyOf(preset, preset.name));
}

Result<> Library::rename(PresetId id, const QString& name)
{
    const PresetRef old = presetWith(id);
    return old ? replace(old, copyOf(*old, name)) : Error{tr("The library no longer has that preset.")};
}

Result<> Library::remove(PresetId id)
{
    const PresetRef old = presetWith(id);
    return old ? replace(old, nullptr) : Error{tr("The library no longer has that preset.")};
}

PresetRef Library::presetWith(PresetId id) const
{
    return m_sorted.value(std::ranges::find(m_sorted, id, &Preset::id) - m_sorted.begin());
}

Result<> Library::trashCopyOf(const PresetRef& preset) const
{
    // The copy is saved in the library's folder under the preset's name, so that the user can find it in the
    // trash and restore it to the library.
    const QString path = m_folder.freePathFor(preset->name);
    if (Result<> result = savePresets(path, {preset}); !result)
        return result;
    const Result<> result = LibraryFolder::moveToTrash(path, preset->name);
    if (!result)
        QFile::remove(path);
    return result;
}

Result<> Library::replace(const PresetRef& old, const PresetRef& replacement)
{
    if (const Result<PresetRef> checked = replacement ? checkedPreset(*replacement) : old; !checked)
        return checked.error();
    const QDir folder(m_folder.path());
    folder.mkpath(QStringLiteral("."));
    QLockFile lock(folder.filePath(QStringLiteral(".lock")));
    lock.setStaleLockTime(std::chrono::seconds(1));
    if (!lock.tryLock(std::chrono::seconds(5)))
        return Error{
            aboutFile(m_folder.path(), lock.error() == QLockFile::LockFailedError
                                           ? tr("another Kamuro is writing to the library; try again")
                                           : tr("nothing can be written to this folder"))};
    reload();
    const auto holder = std::ranges::find_if(std::as_const(m_files),
                                             [&](const File& file) { return file.presets.contains(old); });
    if (old && holder == m_files.cend())
        return Error{tr("Something else has just changed “%1” in the library. Look at it, and try again.")
                         .arg(old->name)};
    if (const PresetRef other = replacement ? presetNamed(presets(), replacement->name) : nullptr;
        other && other != old)
        return Error{tr("The library already has a preset named “%1”.").arg(other->name)};

    if (old && holder->holdsMore) {
        if (replacement || holder->presets.size() > 1)
            return Error{
                aboutFile(holder.key(), tr("this file holds more than Kamuro understands, which a change "
                                           "would lose. Use another name, or edit the file"))};
        const Result<> result = LibraryFolder::moveToTrash(holder.key(), old->name);
        reload();
        return result;
    }

    const bool losesDesign = old && !(replacement && isCopyOf(*copyOf(*replacement, old->name), *old));
    if (Result<> result = losesDesign ? trashCopyOf(old) : success(); !result)
        return result;

    QString path = old ? holder.key() : m_folder.freePathFor(replacement->name);
    FolderScan next{m_files, {}};
    QList<PresetRef> inFile = next.files.take(path).presets;
    inFile.removeOne(old);
    if (replacement)
        inFile.append(replacement);
    if (!inFile.isEmpty()) {
        if (auto result = savePresets(path, inFile); !result)
            return result;
        // If the file cannot be renamed, the preset is saved under the old file name.
        if (old && replacement && inFile.size() == 1 && old->name != replacement->name) {
            if (const QString renamed = m_folder.freePathFor(replacement->name); QFile::rename(path, renamed))
                path = renamed;
        }
        next.files.insert(path, {FileStamp::of(path), inFile});
    } else if (QFile file(path); !file.remove()) {
        return Error{aboutFile(path, file.errorString())};
    }
    adopt(next);
    return {};
}

} // namespace kamuro
