#pragma once

#include "core/base/result.h"
#include <QFile>
#include <QFileDevice>

namespace kamuro {

/// Writes all of `bytes` and flushes them. The error is the system's own cause, such as a full disk, for
/// which Qt has only "Unknown error" after a short write.
Result<> writeAll(QFileDevice& file, QByteArrayView bytes);

/// For a file that nobody will look at before it is moved into place.
inline Result<> writeNewFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) ? writeAll(file, bytes) : Error{file.errorString()};
}

} // namespace kamuro
