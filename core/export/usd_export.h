#pragma once

#include "core/export/export_plan.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// Refuses a plan whose file would be past the limit, and says how large it would be.
Result<> checkUsdSize(const ExportPlan& plan);
/// Writes the stars of every frame as the time samples of USD points, in metres with y up. Those of a preset
/// alone are measured from the plan's pivot.
Result<> writeUsd(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                  const Progress& progress);

} // namespace kamuro
