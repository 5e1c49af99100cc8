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
    /// No sample is louder.
    static constexpr float ceiling = 0.97F;

    void setSoundSetup(const SoundSetup& soundSetup);
    /// Fills `frames` from frame `first` of the show on.
    void mix(qint64 first, std::span<Stereo> frames);

private:
    static constexpr int segmentFrames = 256;

    /// Music and effects added up, before the limiter.
    struct Segment {
        std::array<Stereo, segmentFrames> frames;
        float headroom = 1; ///< The gain that keeps it under the ceiling.
    };

    const Segment& segment(qint64 number);
    void addMusic(qint64 first, std::span<Stereo> frames) const;
    void addEffects(qint64 number, std::span<Stereo> frames);
    float gainAtStartOf(qint64 number);

    SoundSetup m_soundSetup;
    Schedule m_schedule;
    CameraPath m_cameraPath;
    std::map<qint64, Segment> m_segments;
    std::optional<qint64> m_stretch; ///< The run of segments that `m_voices` covers.
    std::vector<Voice> m_voices;
};

} // namespace kamuro
