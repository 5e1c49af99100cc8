#pragma once

#include "core/export/export_plan.h"
#include "core/sound/ffmpeg.h"

namespace kamuro {

/// The first of the encodings of the plan's format that this machine's ffmpeg has. The error names the
/// encoder that it lacks, and the formats that do work.
Result<QStringList> encodingFor(const ExportPlan& plan, const Progress& progress);
/// Waits for an encoder. It can end well after a write has failed, but not in silence; and it names the cause
/// first.
Result<> finishEncoder(Ffmpeg& ffmpeg, const Progress& progress);

} // namespace kamuro
