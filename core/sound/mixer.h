#pragma once

#include "core/sound/recording.h"
#include "core/sound/voices.h"

#include <array>
#include <map>

namespace kamuro {

/// All that the sound of a show depends on, apart from the time.
struct SoundSetup {
    ShowRef show;
    Recordings recordings; ///< A song whose file is not here is silent.
    /// For each file that could not be decoded in full, a message that names it and the cause.
    QMap<QString, QString> unread;

    /// Messages for the songs that are silent or incomplete.
    QStringList problems() const;

    bool operator==(const SoundSetup&) const = default;
};

/// Makes the sound of a show. Each frame is a function of the setup and its own number alone, so
/// playing, seeking and export give the same samples. Use one mixer from one thread at a time.
class Mixer {
public:
    /// No sample is louder, nor the wave between two. It is a little under −1 dB.
    static constexpr float ceiling = 0.875F;

    void setSoundSetup(const SoundSetup& soundSetup);
    /// Fills `frames` from frame `first` of the show on.
    void mix(qint64 first, std::span<Stereo> frames);

private:
    /// Music and effects added up, before the limiter.
    struct Segment {
        StereoSegment frames;
        std::optional<float> headroom; ///< The gain that keeps it under the ceiling, once that is asked for.
    };

    Segment& segment(qint64 number);
    float headroomOf(qint64 number);
    void addMusic(qint64 first, std::span<Stereo> frames) const;
    StereoSegment effectsOf(qint64 number);
    float gainAtStartOf(qint64 number);

    SoundSetup m_soundSetup;
    Schedule m_schedule;
    CameraPath m_cameraPath;
    std::map<qint64, Segment> m_segments;
    std::optional<qint64> m_stretch; ///< The run of segments that `m_voices` covers.
    std::vector<Voice> m_voices;
};

} // namespace kamuro
