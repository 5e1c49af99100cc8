#include "core/sound/mixer.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The limiter starts to duck this many blocks before a peak, and is back up this many after it.
constexpr int attackBlocks = 2;
constexpr int releaseBlocks = 32;
constexpr int blocksInStretch = 64;
/// Beyond this many at once, the faintest could not be heard.
constexpr std::size_t mostVoices = 160;

qint64 floorDivided(qint64 number, qint64 by)
{
    return (number - (number < 0 ? by - 1 : 0)) / by;
}

double secondsOf(qint64 frame)
{
    return static_cast<double>(frame) / soundRate;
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

void Mixer::setScore(const SoundSetup& soundSetup)
{
    if (m_soundSetup == soundSetup)
        return;
    m_soundSetup = soundSetup;
    m_schedule.follow(*soundSetup.show);
    m_track.follow(m_schedule, sizeFor(soundSetup.show->settings.aspect, 1080));
    m_blocks.clear();
    m_stretch.reset();
}

void Mixer::mix(qint64 first, std::span<Stereo> frames)
{
    while (!frames.empty()) {
        const qint64 number = floorDivided(first, blockFrames);
        m_blocks.erase(m_blocks.begin(), m_blocks.lower_bound(number - releaseBlocks - 1));
        m_blocks.erase(m_blocks.upper_bound(number + attackBlocks + 1), m_blocks.end());
        const float from = gainAtStartOf(number);
        const float to = gainAtStartOf(number + 1);
        const Block& raw = block(number);
        std::size_t done = 0;
        for (qint64 index = first - number * blockFrames; index < blockFrames && done < frames.size();
             ++index) {
            const float gain = from + (to - from) * static_cast<float>(index) / blockFrames;
            frames[done++] = {raw.frames[index].left * gain, raw.frames[index].right * gain};
        }
        first += static_cast<qint64>(done);
        frames = frames.subspan(done);
    }
}

float Mixer::gainAtStartOf(qint64 number)
{
    // The blocks on either side count in full, so the line between two such gains is safe for the block
    // between.
    float gain = 1;
    for (int step = -releaseBlocks - 1; step <= attackBlocks; ++step) {
        const float eased = step < 0 ? static_cast<float>(-1 - step) / (releaseBlocks + 1)
                                     : static_cast<float>(step) / (attackBlocks + 1);
        const float headroom = block(number + step).headroom;
        gain = std::min(gain, headroom + (1 - headroom) * eased * eased);
    }
    return gain;
}

const Mixer::Block& Mixer::block(qint64 number)
{
    const auto [entry, isNew] = m_blocks.try_emplace(number);
    Block& made = entry->second;
    if (!isNew)
        return made;
    addEffects(number, made.frames);
    addMusic(number * blockFrames, made.frames);
    constexpr double endFade = 0.3;
    const double end = m_soundSetup.show->settings.end;
    float peak = 0;
    for (qint64 index = 0; index < blockFrames; ++index) {
        Stereo& frame = made.frames[index];
        if (end > 0) {
            const auto fade = static_cast<float>(
                std::clamp((end - secondsOf(number * blockFrames + index)) / endFade, 0.0, 1.0));
            frame = {frame.left * fade, frame.right * fade};
        }
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    made.headroom = peak > ceiling ? 0.9999F * ceiling / peak : 1;
    return made;
}

void Mixer::addMusic(qint64 first, std::span<Stereo> frames) const
{
    const Music& music = m_soundSetup.show->music;
    for (const Song& song : music.songs) {
        const Range span = song.span();
        if (song.muted || span.max < secondsOf(first) || span.min > secondsOf(first + blockFrames))
            continue;
        const RecordingRef recording = m_soundSetup.recordings.value(song.file);
        if (!recording)
            continue;
        std::array<Pcm, blockFrames> heard;
        recording->read(first + frameAt(song.toFile(0)), heard);
        const Crossfades crossfades = music.crossfadesOf(song);
        for (qint64 index = 0; index < blockFrames; ++index) {
            const double time = secondsOf(first + index);
            const auto gain = static_cast<float>(song.volume * song.fadeAt(time) * crossfades.levelAt(time) /
                                                 Pcm::fullScale);
            frames[index].left += gain * static_cast<float>(heard[index].left);
            frames[index].right += gain * static_cast<float>(heard[index].right);
        }
    }
}

void Mixer::addEffects(qint64 number, std::span<Stereo> frames)
{
    const ShowSettings& settings = m_soundSetup.show->settings;
    if (settings.sound.muted || settings.sound.volume == 0)
        return;
    const qint64 stretch = floorDivided(number, blocksInStretch);
    if (m_stretch != stretch) {
        m_stretch = stretch;
        constexpr qint64 length = qint64{blocksInStretch} * blockFrames;
        const Range seconds{secondsOf(stretch * length - 1), secondsOf((stretch + 1) * length + 1)};
        m_voices = voicesDuring(m_schedule, m_track, seconds);
        if (m_voices.size() > mostVoices) {
            std::ranges::stable_sort(m_voices, std::greater(), [&](const Voice& voice) {
                return voice.gain * (isSustained(voice.timbre)
                                         ? 1
                                         : std::exp(-2 * std::max(0.0, seconds.min - voice.start)));
            });
            m_voices.resize(mostVoices);
        }
        for (Voice& voice : m_voices)
            voice.gain *= settings.sound.volume;
    }
    for (const Voice& voice : m_voices)
        addVoice(voice, number * blockFrames, frames);
}

} // namespace kamuro
