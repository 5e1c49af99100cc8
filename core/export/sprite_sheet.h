#pragma once

#include "core/export/export_plan.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// Writes the sheet, and the JSON that describes its cells. A preset alone is framed on its light, and free
/// times are cut to those in which there is some.
Result<> writeSpriteSheet(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                          const Progress& progress);

} // namespace kamuro
