#pragma once

#include "core/base/progress.h"
#include "core/export/export_plan.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// Makes the files of a plan, ready to be published. Until they are, nothing has changed.
Result<PendingFilesRef> prepareExport(const ExportPlan& plan, const Progress& progress);
/// The same for plans whose files are in one folder. Either all are published, or none.
Result<PendingFilesRef> prepareExports(QList<ExportPlan> plans, const Progress& progress);
/// Carries out a plan. After a failure or a cancel there is no new file, and any old one is as it was.
Result<> runExport(const ExportPlan& plan, const Progress& progress = {});

} // namespace kamuro
