#pragma once

#include "core/base/result.h"
#include <QFile>
#include <QFileDevice>

namespace kamuro {

/// Writes all of `bytes` and flushes them. The error is the system's own cause, such as a full disk, for
/// which Qt has only "Unknown error" after a short write.
Result<> writeAll(QFileDevice& file, QByteArrayView bytes);

/// Not atomic: for a temporary file that is moved into place afterwards.
inline Result<> writeNewFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) ? writeAll(file, bytes) : Error{file.errorString()};
}

} // namespace kamuro
