#pragma once

#include "core/export/export_plan.h"
#include <QMap>

namespace kamuro {

/// The files that an export writes, and what is there already.

/// Whether the file's name has a place such as %04d for a frame's number.
bool isSequencePattern(const QString& path);
QString numbered(QString name, int frame);
/// The names of the files that are there and fit a sequence's pattern, by their numbers.
QMap<int, QString> framesOnDisk(const QString& pattern);
/// The name of the JSON that goes with a sprite sheet.
QString descriptionNameFor(const QString& sheetPath);
/// A path in `folder`, based on `name`, at which the plan replaces no file. `taken` holds the names of other
/// plans, and the chosen name is added to it.
QString freePathFor(const ExportPlan& plan, const QString& folder, const QString& name, QStringList& taken);
/// Fails if the plan's files may not be written. The error names the plan's path.
Result<> checkFiles(const ExportPlan& plan);

} // namespace kamuro
