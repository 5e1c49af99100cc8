#pragma once

#include "core/base/result.h"

#include <QFile>
#include <memory>

namespace kamuro {

/// What differs between the file systems of Windows and of the others.

/// Where realPath() stops following a loop of links. The system then refuses the path.
constexpr int mostLinks = 40;

/// The absolute path with every link followed, also a last one whose target is not there yet.
QString realPath(const QString& path);
/// Fails if the system would not make or replace an ordinary file there, for a reason that only it has.
Result<> checkSystemAllows(const QString& path);
/// Opens an empty file on a disk, which goes when it is closed or the program dies.
Result<std::unique_ptr<QFile>> openScratchFile();

} // namespace kamuro
