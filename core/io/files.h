#pragma once

#include "core/model/result.h"

#include <QByteArray>

namespace kamuro {

/// These two keep to the size limit. Their errors do not name the file.
Result<QByteArray> readBytes(const QString& path);
Result<QString> readText(const QString& path);
/// Replaces a file with all of `bytes`, or leaves it as it was.
Failure writeFile(const QString& path, const QByteArray& bytes);
/// The error of a save that wrote nothing to `path`.
Error notSaved(const QString& path, const QString& cause);
/// The message with the file that it is about in front.
QString aboutFile(const QString& path, const QString& message);

} // namespace kamuro
