#pragma once

#include "core/model/show/show.h"
#include "core/store/library_folder.h"

#include <QDateTime>

namespace kamuro {

/// The user's own patterns: a folder with a file for each.
class PatternLibrary {
public:
    /// The first pattern of its show is the one that it stands for.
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
    /// Keeps the first pattern of a show that has nothing but what that needs. It replaces nothing: where
    /// another pattern has its name, it gets a free one. Gives the name.
    Result<QString> store(Show excerpt);
    /// The file goes to the system's trash.
    Result<> remove(const QString& path);

private:
    LibraryFolder m_folder;
    QList<Entry> m_entries;
    QMap<QString, FileStamp> m_unreadable;
};

} // namespace kamuro
