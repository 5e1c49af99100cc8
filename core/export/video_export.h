#pragma once

#include "core/export/export_plan.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// Encodes the plan's frames and sound with the first of its format's encodings that ffmpeg has.
Result<> writeVideo(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                    const Progress& progress);
Result<> writeGif(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                  const Progress& progress);

} // namespace kamuro
