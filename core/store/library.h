#pragma once

#include "core/base/background_job.h"
#include "core/model/preset/preset.h"
#include "core/store/library_folder.h"

#include <QDir>

namespace kamuro {

/// The user's own presets: a folder with a file for each, named after it, so that a damaged file loses only
/// one. Other running instances share the folder, so every change reloads it first.
class Library : public QObject {
    Q_OBJECT

public:
    /// It is empty until the first reload.
    explicit Library(const QString& folder, QObject* parent = nullptr);

    /// In order of name.
    const QList<PresetRef>& presets() const { return m_sorted; }

    /// These read the files that are new or have changed: the first at once, the second in the background.
    void reload();
    void reloadInBackground();

    /// Keeps a copy, in place of the preset of that name if there is one. What is replaced or removed goes to
    /// the system's trash.
    Result<> store(const Preset& preset);
    Result<> rename(PresetId id, const QString& name);
    Result<> remove(PresetId id);

signals:
    void changed();
    /// What could not be read from files that had not been seen before.
    void loadFailed(const QStringList& problems);

private:
    struct File {
        FileStamp stamp;
        QList<PresetRef> presets;
        /// It has unknown keys, or is a show or a pack, so saving its presets would lose something.
        bool holdsMore = false;

        bool operator==(const File&) const = default;
    };
    struct FolderScan {
        QMap<QString, File> files;
        QStringList problems;
    };

    static FolderScan scanOf(const LibraryFolder& folder, const QMap<QString, File>& known,
                             const Progress& progress);
    void adopt(const FolderScan& scan);
    /// Puts `replacement` in the place of `old`. Either may be null.
    Result<> replace(const PresetRef& old, const PresetRef& replacement);
    Result<> trashCopyOf(const PresetRef& preset) const;

    PresetRef presetWith(PresetId id) const;

    LibraryFolder m_folder;
    QMap<QString, File> m_files; ///< By path.
    QList<PresetRef> m_sorted;
    BackgroundJob m_job;
};

} // namespace kamuro
