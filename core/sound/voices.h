#pragma once

#include "core/render/camera/camera_path.h"
#include "core/schedule/schedule.h"

#include "core/sound/voice.h"

namespace kamuro {

/// The voices that sound at some moment within `seconds`. Each is panned to where it starts in the picture,
/// and is as loud and as dull as it is for the listener, who does not move.
std::vector<Voice> voicesDuring(const Schedule& schedule, CameraPath& cameraPath, Range seconds);
/// The seconds for which a voice is heard after it has been made.
double ringSecondsOf(const Voice& voice);

/// Adds a voice to the segment that starts at frame `first` of the show.
void addVoice(const Voice& voice, qint64 first, StereoSegment& frames);

} // namespace kamuro
