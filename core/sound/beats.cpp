#include "core/sound/beats.h"

#include "core/base/tr.h"
#include "core/sound/beat_doubts.h"
#include "core/sound/hits.h"

#include <algorithm>
#include <numeric>
#include <qm-dsp/dsp/onsets/DetectionFunction.h>
#include <qm-dsp/dsp/tempotracking/DownBeat.h>
#include <qm-dsp/dsp/tempotracking/TempoTrackV2.h>

namespace kamuro {
namespace {

/// The audio frames between onset readings. qm-dsp's tracker is tuned for this value.
constexpr int onsetStep = 512;
/// A beat that the tracker puts at reading n is heard this many frames after frame n·onsetStep; measured on
/// clicks.
constexpr double onsetLead = -275;

using Readings = std::vector<double>;

double strengthAt(const Readings& onsets, double beat)
{
    const auto middle = static_cast<std::ptrdiff_t>(beat);
    return *std::max_element(onsets.begin() + std::max<std::ptrdiff_t>(0, middle - 2),
                             onsets.begin() + std::min(std::ssize(onsets), middle + 3));
}

/// The beats, as numbers of readings, for a tempo near `likely` beats a minute.
Readings tracked(const Readings& onsets, double likely, bool placeAlways)
{
    TempoTrackV2 tracker(soundRate, onsetStep);
    Readings periods(onsets.size());
    Readings tempi;
    Readings beats;
    tracker.calculateBeatPeriod(onsets, periods, tempi, likely, placeAlways);
    tracker.calculateBeats(onsets, periods, beats);
    return beats;
}

double medianOf(Readings values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

/// The fraction of the beats whose onset strength is below `faint`.
double emptyFraction(const Readings& onsets, const Readings& beats, double faint)
{
    const auto empty =
        std::ranges::count_if(beats, [&](double beat) { return strengthAt(onsets, beat) < faint; });
    return beats.empty() ? 1 : static_cast<double>(empty) / static_cast<double>(beats.size());
}

/// Corrects two faults of the tracker: it reports beats in the silence before and after the music, and it
/// favours 120 bpm even where that puts beats between the notes.
Readings bestBeats(const Readings& onsets)
{
    Readings best = tracked(onsets, 120, false);
    Readings strengths;
    for (const double beat : best)
        strengths.push_back(strengthAt(onsets, beat));
    std::ranges::sort(strengths);
    const double faint = strengths.empty() ? 0 : 0.02 * strengths[strengths.size() * 9 / 10];
    const auto trimmed = [&](Readings beats) {
        const auto heard = [&](double beat) { return strengthAt(onsets, beat) > faint; };
        beats.erase(std::find_if(beats.rbegin(), beats.rend(), heard).base(), beats.end());
        beats.erase(beats.begin(), std::ranges::find_if(beats, heard));
        return beats;
    };
    best = trimmed(best);
    constexpr double tolerated = 0.1;
    Readings gaps(best.size());
    std::adjacent_difference(best.begin(), best.end(), gaps.begin());
    const double tempo = 60.0 * soundRate / onsetStep / std::max(1.0, medianOf(gaps));
    for (const double factor : {1.0 / 2, 2.0 / 3, 3.0 / 4, 3.0 / 2, 1.0 / 3}) {
        if (emptyFraction(onsets, best, faint) <= tolerated)
            break;
        if (const Readings other = trimmed(tracked(onsets, tempo * factor, true));
            emptyFraction(onsets, other, faint) <= tolerated)
            best = other;
    }
    return best;
}

int firstDownbeat(DownBeat& finder, const Readings& beats)
{
    std::size_t length = 0;
    const float* sound = finder.getBufferedAudio(length);
    std::vector<int> downbeats;
    finder.setBeatsPerBar(Rhythm().beatsPerBar);
    finder.findDownBeats(sound, length, beats, downbeats);
    return downbeats.empty() ? 0 : downbeats.front();
}

} // namespace

Result<Rhythm> findRhythm(const Recording& recording, const Progress& progress)
{
    constexpr int decimation = 16;
    DetectionFunction detector({onsetStep, 2 * onsetStep, DF_COMPLEXSD, 3, false, -1, -1});
    DownBeat bars(soundRate, decimation, onsetStep);
    Readings onsets;
    std::array<Pcm, onsetStep> frames;
    std::array<float, onsetStep> block{};
    std::array<double, 2UL * onsetStep> window{};
    for (qint64 first = 0; first < recording.frames(); first += onsetStep) {
        recording.read(first, frames);
        std::ranges::transform(frames, block.begin(),
                               [&](Pcm frame) { return frame.mono() / recording.peak(); });
        std::ranges::copy(block, std::shift_left(window.begin(), window.end(), onsetStep));
        onsets.push_back(detector.processTimeDomain(window.data()));
        bars.pushAudioBlock(block.data());
        if (onsets.size() % 256 == 0 &&
            !progress.report(static_cast<double>(first) / static_cast<double>(recording.frames())))
            return cancelled();
    }
    // The tracker reads 512 at a time, and gives no tempo to what is left over.
    const auto heard = static_cast<double>(onsets.size());
    onsets.resize(std::max<std::size_t>(onsets.size() + 128, 1024));
    Readings beats = bestBeats(onsets);
    std::erase_if(beats, [&](double beat) { return beat >= heard; });

    Rhythm rhythm{.hits = Loudness(recording).hits()};
    constexpr std::size_t fewest = 4;
    if (beats.size() < fewest)
        return rhythm;
    for (const double beat : beats)
        rhythm.beats.append(toMilliseconds(std::max(0.0, beat * onsetStep + onsetLead) / soundRate));
    rhythm.firstBar = firstDownbeat(bars, beats);
    onsets.resize(static_cast<std::size_t>(heard));
    return withDoubts(rhythm, recording, onsets, double{onsetStep} / soundRate);
}

Result<AnalysedMusic> analyseMusic(const QString& path, bool withBeats, const Progress& progress)
{
    const double decoded = withBeats ? 0.4 : 1;
    const Result<RecordingRef> recording = Recording::decode(path, progress.part(0, decoded));
    if (!recording)
        return recording.error();
    const Result<Rhythm> rhythm = withBeats ? findRhythm(**recording, progress.part(decoded, 1)) : Rhythm();
    if (!rhythm)
        return rhythm.error();
    return AnalysedMusic{*recording, *rhythm};
}

} // namespace kamuro
