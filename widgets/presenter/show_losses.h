#pragma once

#include "core/sound/mixer.h"
#include "widgets/presenter/presenter_options.h"

namespace kamuro {

/// Warnings of what the audience would miss: songs and a photo that cannot be read, and shots that are left
/// out because the show is overloaded.
QStringList lossesOf(const SoundSetup& soundSetup, const PresenterOptions& options);

} // namespace kamuro
