#pragma once

#include "core/base/progress.h"
#include "core/export/export_plan.h"

namespace kamuro {

/// Compresses a video again, in two passes, until it is just under the plan's size. ffmpeg keeps its notes
/// between the passes in `log`.
Result<> fitVideo(const ExportPlan& plan, const QString& source, const QString& target, const QString& log,
                  const Progress& progress);

/// The smallest size that a video of this length can be given.
double leastMegabytes(double seconds);

} // namespace kamuro
