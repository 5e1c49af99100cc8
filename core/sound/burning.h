#pragma once

#include "core/sound/voice.h"

namespace kamuro {

/// The sounds of what burns for some time.

/// The seconds for which any of them is heard after it has ended.
constexpr double burningRingSeconds = 0.7;

/// These add the segment that starts `age` frames after the voice does.
void addSound(const Crackle& crackle, const Voice& voice, qint64 age, StereoSegment& frames);
void addSound(const Hiss& hiss, const Voice& voice, qint64 age, StereoSegment& frames);
void addSound(const Whistle& whistle, const Voice& voice, qint64 age, StereoSegment& frames);

} // namespace kamuro
