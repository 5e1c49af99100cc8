#pragma once

#include "core/export/export_plan.h"
#include "core/sound/ffmpeg.h"

namespace kamuro {

/// The first of the encodings of the plan's format that this machine's ffmpeg has. The error names the
/// encoder that it lacks, and the formats that do work.
Result<QStringList> encodingFor(const ExportPlan& plan, const Progress& progress);
/// Waits for ffmpeg. It can exit with 0 after a failed write, so any message from it counts as a failure. Its
/// first line, which names the cause, becomes the error.
Result<> finishEncoder(Ffmpeg& ffmpeg, const Progress& progress);

} // namespace kamuro
