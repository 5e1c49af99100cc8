#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

#include <vector>

namespace kamuro {

/// Whether beats that were found are likely to be wrong: they are unsteady, the sound rises as much between
/// them as on them, or it repeats in threes of them and not in fours.
///
/// `onsets` has a reading for every `readingSeconds` of the recording.
bool areDoubtful(const Rhythm& rhythm, const Recording& recording, const std::vector<double>& onsets,
                 double readingSeconds);

} // namespace kamuro
