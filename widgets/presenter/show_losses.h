#pragma once

#include "core/sound/mixer.h"
#include "widgets/presenter/presenter_options.h"

namespace kamuro {

/// What the audience would miss of the show: songs and a photo that cannot be read, and the shots of an
/// overload.
QStringList lossesOf(const SoundSetup& soundSetup, const PresenterOptions& options);

} // namespace kamuro
