#pragma once

#include "core/base/result.h"
#include <QFile>
#include <QStringList>
#include <filesystem>
#include <functional>
#include <memory>

namespace kamuro {

/// Chooses and checks the paths of all files that Kamuro writes.

/// Whether both exist and are one file, under whatever names and links.
bool isSameFile(const QString& first, const QString& second);
/// Fails if a job that reads `inputs` may not write this file. The error does not name `path`.
Result<> checkDestination(const QString& path, const QStringList& inputs);
/// `path`, or else the first of "name 2.ending", "name 3.ending" and so on that is not there.
QString freePath(const QString& path);
/// `name`, or else the first of "name 2", "name 3" and so on that is not taken.
QString freeStem(const QString& name, const std::function<bool(const QString&)>& isTaken);
/// A file's name, changed where Windows would not take it, so that the file can go to any system.
QString portableName(QString name);
/// Turns a name that the user typed into a portable file name.
QString fileNameFor(QString name, const char* ending);

// Each system has its own version of the following.

/// The path as std::filesystem and the system's own functions must have it.
std::filesystem::path nativePath(const QString& path);
/// Where realPath() stops following a loop of links. The system then refuses the path.
constexpr int mostLinks = 40;
/// The absolute path with every link followed, also a last one whose target is not there yet.
QString realPath(const QString& path);
/// Fails if the system would not make or replace an ordinary file there, for a reason that only it has.
Result<> checkSystemAllows(const QString& path);
/// Opens an empty file on a disk, which goes when it is closed or the program dies.
Result<std::unique_ptr<QFile>> openScratchFile();
/// The error does not name the file.
Result<> putInTrash(const QString& path);

} // namespace kamuro
