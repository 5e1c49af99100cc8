#include "core/music/rhythm_edits.h"

#include "core/base/limits.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The rhythm with these beats, except those that are invalid in a file, and with a bar at `barTime`.
Rhythm withBeats(const Rhythm& rhythm, const Times& beats, double barTime)
{
    Rhythm next{.beatsPerBar = rhythm.beatsPerBar, .hits = rhythm.hits};
    for (const double beat : beats) {
        const double time = toMilliseconds(beat);
        if (time >= 0 && time <= limits::showSeconds && next.beats.size() < limits::beats &&
            (next.beats.isEmpty() || time > next.beats.last()))
            next.beats.append(time);
    }
    return withBarAt(next, barTime);
}

/// The start of the second bar, since an edit may move the first out of the file.
double someBarTime(const Rhythm& rhythm)
{
    return rhythm.beats.value(rhythm.firstBar % rhythm.beatsPerBar + rhythm.beatsPerBar);
}

Times midpoints(const Times& beats)
{
    Times between;
    for (qsizetype index = 1; index < beats.size(); ++index)
        between.append((beats[index - 1] + beats[index]) / 2);
    return between;
}

struct Pulse {
    double anchor = 0;
    double period = 0;
};

Pulse lineThrough(const Times& taps)
{
    const double middleTap = static_cast<double>(taps.size() - 1) / 2;
    double mean = 0;
    double slope = 0;
    double spread = 0;
    for (int index = 0; index < taps.size(); ++index) {
        mean += taps[index] / static_cast<double>(taps.size());
        slope += (index - middleTap) * taps[index];
        spread += (index - middleTap) * (index - middleTap);
    }
    const double period = std::max(0.1, slope / spread);
    return {mean + period * (std::round(middleTap) - middleTap), period};
}

/// Taps are a per cent or two out, which is many beats by the end of a song.
Pulse lockedTo(const Recording& recording, Pulse rough)
{
    const std::vector<Level>& levels = recording.levels();
    const auto riseAt = [&](double time) {
        const qint64 index = std::llround(time / Recording::levelSeconds);
        return index < 2 || index + 1 >= std::ssize(levels)
                   ? 0
                   : std::max(0.0F, levels[index].body + levels[index + 1].body - levels[index - 1].body -
                                        levels[index - 2].body);
    };
    Pulse best = rough;
    double strongest = 0;
    for (int tempo = -600; tempo <= 600; ++tempo) {
        for (int shift = -16; shift <= 16; ++shift) {
            const Pulse pulse{rough.anchor + shift * 0.005, rough.period * (1 + tempo * 0.00005)};
            double strength = 0;
            for (int beat = -200; beat <= 200; ++beat)
                strength += riseAt(pulse.anchor + beat * pulse.period);
            if (strength > strongest) {
                strongest = strength;
                best = pulse;
            }
        }
    }
    return best;
}

} // namespace

Rhythm halved(const Rhythm& rhythm)
{
    Times beats;
    for (qsizetype index = rhythm.firstBar % 2; index < rhythm.beats.size(); index += 2)
        beats.append(rhythm.beats[index]);
    return withBeats(rhythm, beats, rhythm.beats.value(rhythm.firstBar));
}

Rhythm doubled(const Rhythm& rhythm)
{
    Times beats = rhythm.beats + midpoints(rhythm.beats);
    std::ranges::sort(beats);
    return withBeats(rhythm, beats, rhythm.beats.value(rhythm.firstBar));
}

Rhythm offbeat(const Rhythm& rhythm)
{
    Times beats = midpoints(rhythm.beats);
    if (!rhythm.beats.isEmpty())
        beats = Times{rhythm.beats.first() - rhythm.period() / 2} + beats +
                Times{rhythm.beats.last() + rhythm.period() / 2};
    return withBeats(rhythm, beats, someBarTime(rhythm) + rhythm.period() / 2);
}

Rhythm nudged(const Rhythm& rhythm, double seconds)
{
    Times beats = rhythm.beats;
    for (double& beat : beats)
        beat += seconds;
    return withBeats(rhythm, beats, someBarTime(rhythm) + seconds);
}

Rhythm withBarAt(Rhythm rhythm, double time)
{
    const Times& beats = rhythm.beats;
    const auto nearest =
        std::ranges::min_element(beats, {}, [time](double beat) { return std::abs(beat - time); });
    rhythm.firstBar = static_cast<int>((nearest - beats.begin()) % rhythm.beatsPerBar);
    return rhythm.trusted();
}

Rhythm tapped(const Times& taps, const Song& song, const Recording* recording)
{
    const Pulse pulse = recording != nullptr ? lockedTo(*recording, lineThrough(taps)) : lineThrough(taps);
    Times beats;
    for (int beat = -static_cast<int>(pulse.anchor / pulse.period);
         pulse.anchor + beat * pulse.period <= song.length; ++beat)
        beats.append(pulse.anchor + beat * pulse.period);
    return withBeats(song.rhythm, beats, taps.first());
}

Rhythm marked(const Rhythm& rhythm, const QList<Marker>& markers)
{
    constexpr int mostInBar = 12;
    Times beats;
    Times ones;
    int highest = 0;
    for (const Marker& marker : markers) {
        beats.append(marker.time);
        // The number of the bar may follow that of the beat.
        const int beat = marker.name.section(u' ', 0, 0).toInt();
        highest = std::max(highest, beat);
        if (beat == 1)
            ones.append(marker.time);
    }
    if (ones.size() > 1 && highest > 1 && highest <= mostInBar)
        return withBeats({.beatsPerBar = highest, .hits = rhythm.hits}, beats, ones.first());
    return withBeats(rhythm, beats, beats.value(0));
}

Rhythm withHitToggled(Rhythm rhythm, double time, double reach)
{
    Times& hits = rhythm.hits;
    const auto away = [time](double hit) { return std::abs(hit - time); };
    if (const auto nearest = std::ranges::min_element(hits, {}, away);
        nearest != hits.end() && away(*nearest) <= reach)
        hits.erase(nearest);
    else
        hits.insert(std::ranges::upper_bound(hits, time), toMilliseconds(std::max(0.0, time)));
    return rhythm;
}

} // namespace kamuro
