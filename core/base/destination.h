#pragma once

#include "core/base/result.h"
#include <QStringList>
#include <functional>

namespace kamuro {

/// Chooses and checks the paths of all files that Kamuro writes.

/// The absolute path with every link followed, also a last one whose target is not there yet.
QString realPath(const QString& path);
/// Whether both exist and are one file, under whatever names and links.
bool isSameFile(const QString& first, const QString& second);
/// Fails if a job that reads `inputs` may not write this file. The error does not name `path`.
Result<> checkDestination(const QString& path, const QStringList& inputs);
/// `path`, or else the first of "name 2.ending", "name 3.ending" and so on that is not there.
QString freePath(const QString& path);
/// `name`, or else the first of "name 2", "name 3" and so on that is not taken.
QString freeStem(const QString& name, const std::function<bool(const QString&)>& isTaken);
/// Turns a name that the user typed into a valid file name.
QString fileNameFor(QString name, const char* ending);

} // namespace kamuro
