#pragma once

#include <QJsonObject>

namespace kamuro {

/// The format version of the files that Kamuro writes.
int formatVersion();
/// Converts a show or preset file from an earlier version to the current one. Mistakes in it are left for the
/// reader to report.
QJsonObject migrated(QJsonObject file, int version);

} // namespace kamuro
