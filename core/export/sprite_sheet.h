#pragma once

#include "core/export/export_plan.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// Writes the sheet, and the JSON that describes its cells. For a single preset the framing is fitted to the
/// lit area. With `timesAreAutomatic`, dark frames at the start and the end are left out.
Result<> writeSpriteSheet(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                          const Progress& progress);

} // namespace kamuro
