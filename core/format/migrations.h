#pragma once

#include <QJsonObject>

namespace kamuro {

/// That of the files that are written.
int formatVersion();
/// A show or preset file of an earlier version, as the present version would hold it. What is wrong in it is
/// left for the reader to report.
QJsonObject migrated(QJsonObject file, int version);

} // namespace kamuro
