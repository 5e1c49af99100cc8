#pragma once

#include "core/model/show/show.h"
#include "core/store/library_folder.h"

#include <QDateTime>

namespace kamuro {

/// The user's own patterns: a folder with a file for each.
class PatternLibrary {
public:
    /// One file of the library. Its pattern is the first one of `show`.
    struct Entry {
        QString path;
        FileStamp stamp;
        Show show;
    };

    explicit PatternLibrary(QString folder) : m_folder(std::move(folder), ".kpattern") {}

    /// In order of their files' names.
    const QList<Entry>& entries() const { return m_entries; }
    /// Reads the files that are new or have changed, and gives what was wrong with those.
    QStringList reload();
    /// Saves the first pattern of `excerpt`, a show with only what that pattern needs. If the name is taken,
    /// the pattern gets a free one. Returns the name.
    Result<QString> store(Show excerpt);
    /// The file goes to the system's trash.
    Result<> remove(const QString& path);

private:
    LibraryFolder m_folder;
    QList<Entry> m_entries;
    QMap<QString, FileStamp> m_unreadable;
};

} // namespace kamuro
