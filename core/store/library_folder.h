#pragma once

#include "core/base/files.h"

#include <QMap>

namespace kamuro {

/// The folder of one of the user's libraries, which has a file for each entry.
class LibraryFolder {
public:
    /// `ending` is that of its files, such as ".kpreset".
    LibraryFolder(QString path, const char* ending) : m_path(std::move(path)), m_ending(ending) {}

    const QString& path() const { return m_path; }

    /// Its files as they are now, in order of their names. One whose stamp is as before need not be read
    /// again.
    QList<std::pair<QString, FileStamp>> files() const;
    /// Where a new entry of this name goes without replacing another. It makes the folder.
    QString freePathFor(const QString& name) const;
    /// The error calls the file `name`.
    static Result<> moveToTrash(const QString& path, const QString& name);

private:
    QString m_path;
    const char* m_ending;
};

} // namespace kamuro
