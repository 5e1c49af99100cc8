#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

namespace kamuro {

/// The beats and bars of a recording, to the millisecond. A piece with no pulse has none.
Result<Rhythm> findRhythm(const Recording& recording, const Progress& progress = {});

} // namespace kamuro
