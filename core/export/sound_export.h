#pragma once

#include "core/export/export_plan.h"
#include "core/sound/mixer.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// The show with its songs decoded and measured, unless they are muted. It fails only on a cancel.
Result<SoundSetup> soundSetupOf(const ShowRef& show, const Progress& progress = {});
/// Writes a stretch of the show's sound as 16-bit stereo WAV. Errors do not name the file.
Result<> writeSound(const SoundSetup& soundSetup, Range seconds, const QString& path,
                    const Progress& progress = {});

/// The writer of WAV files.
Result<> writeWave(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                   const Progress& progress);

} // namespace kamuro
