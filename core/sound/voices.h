#pragma once

#include "core/render/camera/camera_path.h"
#include "core/schedule/schedule.h"
#include "core/sound/stereo.h"
#include "core/sound/timbres.h"

namespace kamuro {

/// One sound of one shot, placed in the show.
struct Voice {
    Timbre timbre = Timbre::Burst;
    double start = 0;
    double seconds = 0;
    double gain = 1;
    double pitch = 1; ///< The playback rate of its samples.
    double glide = 0; ///< The fraction by which `pitch` has risen at the end.
    double pan = 0;   ///< From −1, left, to 1.
    std::uint32_t choice = 0;
};

/// The voices that sound at some moment within `seconds`. Each is panned to where it starts in the picture.
std::vector<Voice> voicesDuring(const Schedule& schedule, CameraPath& cameraPath, Range seconds);
/// Adds a voice to the frames that start at frame `first` of the show.
void addVoice(const Voice& voice, qint64 first, std::span<Stereo> frames);

} // namespace kamuro
