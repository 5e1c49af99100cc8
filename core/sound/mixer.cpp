#include "core/sound/mixer.h"
#include "core/sound/true_peak.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The limiter lowers the gain within the segment before a peak, and takes this many more to recover after
/// it.
constexpr int releaseSegments = 1;
constexpr int segmentsInStretch = 64;
/// Beyond this many at once, the faintest could not be heard.
constexpr std::size_t mostVoices = 160;

qint64 floorDivided(qint64 number, qint64 by)
{
    return (number - (number < 0 ? by - 1 : 0)) / by;
}

/// Rounds the effects off into the room that the music leaves, so that a bang does not turn the music down.
float withEffects(float music, float effects)
{
    constexpr float mostRoom = 0.77F;
    constexpr float leastRoom = 0.02F;
    const float room = std::max(leastRoom, mostRoom - std::abs(music));
    return music + effects / std::sqrt(1 + effects * effects / (room * room));
}

} // namespace

QStringList SoundSetup::problems() const
{
    QStringList all = unread.values();
    for (const RecordingRef& recording : recordings) {
        if (!recording->damage().isEmpty())
            all.append(recording->damage());
    }
    return all;
}

void Mixer::setSoundSetup(const SoundSetup& soundSetup)
{
    if (m_soundSetup == soundSetup)
        return;
    m_soundSetup = soundSetup;
    m_schedule.follow(*soundSetup.show);
    m_cameraPath.follow(m_schedule, sizeFor(soundSetup.show->settings.aspect, 1080));
    m_segments.clear();
    m_stretch.reset();
}

void Mixer::mix(qint64 first, std::span<Stereo> frames)
{
    while (!frames.empty()) {
        const qint64 number = floorDivided(first, segmentFrames);
        m_segments.erase(m_segments.begin(), m_segments.lower_bound(number - releaseSegments - 2));
        m_segments.erase(m_segments.upper_bound(number + 2), m_segments.end());
        const float from = gainAtStartOf(number);
        const float to = gainAtStartOf(number + 1);
        const Segment& raw = segment(number);
        std::size_t done = 0;
        for (qint64 index = first - number * segmentFrames; index < segmentFrames && done < frames.size();
             ++index) {
            const float gain = from + (to - from) * static_cast<float>(index) / segmentFrames;
            frames[done++] = {raw.frames[index].left * gain, raw.frames[index].right * gain};
        }
        first += static_cast<qint64>(done);
        frames = frames.subspan(done);
    }
}

float Mixer::gainAtStartOf(qint64 number)
{
    // Both adjacent segments limit the gain in full, so a linear ramp between two such gains never clips.
    float gain = headroomOf(number);
    for (int passed = 0; passed <= releaseSegments; ++passed) {
        const float eased = static_cast<float>(passed) / (releaseSegments + 1);
        const float headroom = headroomOf(number - 1 - passed);
        gain = std::min(gain, headroom + (1 - headroom) * eased * eased);
    }
    return gain;
}

float Mixer::headroomOf(qint64 number)
{
    Segment& own = segment(number);
    if (!own.headroom) {
        const float peak = truePeakOf(segment(number - 1).frames, own.frames, segment(number + 1).frames);
        own.headroom = peak > ceiling ? 0.9999F * ceiling / peak : 1;
    }
    return *own.headroom;
}

Mixer::Segment& Mixer::segment(qint64 number)
{
    const auto [entry, isNew] = m_segments.try_emplace(number);
    Segment& made = entry->second;
    if (!isNew)
        return made;
    const StereoSegment effects = effectsOf(number);
    addMusic(number * segmentFrames, made.frames);
    constexpr double endFade = 0.3;
    const double end = m_soundSetup.show->settings.end;

    for (qint64 index = 0; index < segmentFrames; ++index) {
        Stereo& frame = made.frames[index];
        frame = {withEffects(frame.left, effects[index].left),
                 withEffects(frame.right, effects[index].right)};
        if (end > 0) {
            const auto fade = static_cast<float>(
                std::clamp((end - secondsOf(number * segmentFrames + index)) / endFade, 0.0, 1.0));
            frame = {frame.left * fade, frame.right * fade};
        }
    }
    return made;
}

void Mixer::addMusic(qint64 first, std::span<Stereo> frames) const
{
    const Music& music = m_soundSetup.show->music;
    for (const Song& song : music.songs) {
        const Range span = song.span();
        if (song.muted || span.max < secondsOf(first) || span.min > secondsOf(first + segmentFrames))
            continue;
        const RecordingRef recording = m_soundSetup.recordings.value(song.file);
        if (!recording)
            continue;
        std::array<Pcm, segmentFrames> heard;
        recording->read(first + frameAt(song.toFile(0)), heard);
        const Crossfades crossfades = music.crossfadesOf(song);
        for (qint64 index = 0; index < segmentFrames; ++index) {
            const double time = secondsOf(first + index);
            const auto gain = static_cast<float>(song.volume * song.fadeAt(time) * crossfades.levelAt(time) /
                                                 Pcm::fullScale);
            frames[index].left += gain * static_cast<float>(heard[index].left);
            frames[index].right += gain * static_cast<float>(heard[index].right);
        }
    }
}

StereoSegment Mixer::effectsOf(qint64 number)
{
    StereoSegment frames{};
    const ShowSettings& settings = m_soundSetup.show->settings;
    if (settings.sound.muted || settings.sound.volume == 0)
        return frames;
    const qint64 stretch = floorDivided(number, segmentsInStretch);
    if (m_stretch != stretch) {
        m_stretch = stretch;
        constexpr qint64 length = qint64{segmentsInStretch} * segmentFrames;
        const Range seconds{secondsOf(stretch * length - 1), secondsOf((stretch + 1) * length + 1)};
        m_voices = voicesDuring(m_schedule, m_cameraPath, seconds);
        if (m_voices.size() > mostVoices) {
            std::ranges::stable_sort(m_voices, std::greater(), [&](const Voice& voice) {
                return voice.gain * std::exp(-2 * std::max(0.0, seconds.min - voice.start - voice.seconds));
            });
            m_voices.resize(mostVoices);
        }
        for (Voice& voice : m_voices)
            voice.gain *= settings.sound.volume;
    }
    for (const Voice& voice : m_voices)
        addVoice(voice, number * segmentFrames, frames);
    return frames;
}

} // namespace kamuro
