#pragma once

#include "core/base/result.h"
#include <QStringList>
#include <functional>

namespace kamuro {

/// Whether a path may be written, and where it leads. Every file that Kamuro writes is decided here.

/// The absolute path with every link followed, also a last one whose target is not there yet.
QString realPath(const QString& path);
/// Whether both exist and are one file, under whatever names and links.
bool isSameFile(const QString& first, const QString& second);
/// Why a job that reads `inputs` may not write this file, if that is so. The error does not name `path`.
Result<> checkDestination(const QString& path, const QStringList& inputs);
/// `path`, or else the first of "name 2.ending", "name 3.ending" and so on that is not there.
QString freePath(const QString& path);
/// `name`, or else the first of "name 2", "name 3" and so on that is not taken.
QString freeStem(const QString& name, const std::function<bool(const QString&)>& isTaken);
/// A name that someone typed, made fit to be a file's.
QString fileNameFor(QString name, const char* ending);

} // namespace kamuro
