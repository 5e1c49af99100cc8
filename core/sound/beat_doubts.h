#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

#include <vector>

namespace kamuro {

/// The rhythm, with the stretches marked in which its beats are likely to be wrong: their tempo is unsteady,
/// or the sound rises more between them than on them. All are doubtful if nearly all are so, or if the music
/// repeats every three beats and not every four.
///
/// `onsets` has a reading for every `readingSeconds` of the recording.
Rhythm withDoubts(Rhythm rhythm, const Recording& recording, const std::vector<double>& onsets,
                  double readingSeconds);

} // namespace kamuro
