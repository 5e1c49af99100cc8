#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

#include <vector>

namespace kamuro {

/// Whether the detected beats are likely to be wrong: the tempo is unsteady, onsets are as strong between
/// beats as on them, or the music repeats every three beats and not every four.
///
/// `onsets` has a reading for every `readingSeconds` of the recording.
bool areDoubtful(const Rhythm& rhythm, const Recording& recording, const std::vector<double>& onsets,
                 double readingSeconds);

} // namespace kamuro
