#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QDateTime>
#include <QLockFile>
#include <QStringList>

namespace kamuro {

/// A hash of a file's content, to tell later whether something else has changed it.
struct FileFingerprint {
    QString path;
    QString digest; ///< Empty for a file that cannot be read.

    static FileFingerprint of(const QString& path);
    bool operator==(const FileFingerprint&) const = default;
};

/// Like FileFingerprint, but without reading the file: for files that are large or are checked often.
struct FileStamp {
    QDateTime changed; ///< Invalid for a file that is not there.
    qint64 size = 0;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// Both fail for a file larger than limits::fileBytes. Their errors do not name the file.
Result<QByteArray> readBytes(const QString& path);
Result<QString> readText(const QString& path);
/// Replaces a file with all of `bytes`, or leaves it as it was. Symbolic links and permissions are kept.
/// It refuses to replace any of `protectedFiles`.
Result<> writeFile(const QString& path, const QByteArray& bytes, const QStringList& protectedFiles = {});
/// The same, but it refuses to write what would be too large to read.
Result<> writeWithinLimit(const QString& path, const QByteArray& bytes,
                          const QStringList& protectedFiles = {});
/// Acquires the lock, and removes one that a dead process has left. Returns false if a running process holds
/// it.
bool takeUnlessHeld(QLockFile& lock);
/// The path of a program that comes with Kamuro, or only its name if it is not beside Kamuro's own.
QString helperProgram(const QString& name);
/// The error of a save that wrote nothing to `path`.
Error notSaved(const QString& path, const QString& cause);
/// Returns "path: message".
QString aboutFile(const QString& path, const QString& message);

} // namespace kamuro
