#pragma once

#include "core/sound/voice.h"

namespace kamuro {

/// A bang is a blast wave and its copy from the ground, then single echoes, and a tail of noise that grows
/// duller.

double ringSecondsOf(const Bang& bang);
/// Adds the segment that starts `age` frames after the voice does.
void addSound(const Bang& bang, const Voice& voice, qint64 age, StereoSegment& frames);

} // namespace kamuro
