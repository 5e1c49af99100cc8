#include "core/compose/passages.h"

#include <algorithm>

namespace kamuro {
namespace {

double decibelsOf(double amplitude)
{
    return 20 * std::log10(std::max(amplitude, 1e-6));
}

QList<Bar> barsOf(const Song& song, const Recording& recording, Range seconds)
{
    const double period = song.rhythm.period();
    QList<Bar> bars;
    for (const Beat& beat : song.beatsIn(seconds)) {
        if (beat.placeInBar == 0) {
            if (!bars.isEmpty())
                bars.last().end = beat.time;
            bars.emplace_back();
        }
        if (!bars.isEmpty()) {
            bars.last().beats.append(beat.time);
            bars.last().end = beat.time + period;
        }
    }
    std::vector<double> louds;
    for (Bar& bar : bars) {
        const Level level = recording.levelOf({song.toFile(bar.start()), song.toFile(bar.end)});
        bar.decibels = decibelsOf(level.body * song.fadeAt((bar.start() + bar.end) / 2));
        bar.brightness = decibelsOf(level.treble) - decibelsOf(level.bass);
        louds.push_back(bar.decibels);
    }
    std::ranges::sort(louds);
    for (Bar& bar : bars) {
        bar.decibels -= louds[louds.size() * 9 / 10];
        bar.rest = bar.decibels < -20;
    }
    return bars;
}

/// How energetic the song is, from 0 to 1: how sharply its treble rises on the beats, and how loud that is.
double driveOf(const QList<Bar>& bars, const Song& song, const Recording& recording)
{
    double on = 0;
    double before = 0;
    for (const Bar& bar : bars) {
        for (const double beat : bar.beats) {
            const double time = song.toFile(beat);
            on += recording.levelOf({time - 0.01, time + 0.05}).treble;
            before += recording.levelOf({time - 0.09, time - 0.03}).treble;
        }
    }
    const Level whole = recording.levelOf({song.toFile(bars.first().start()), song.toFile(bars.last().end)});
    const auto fraction = [](double value, Range range) {
        return std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0);
    };
    return 0.4 * fraction(decibelsOf(on) - decibelsOf(before), {0.5, 6}) +
           0.6 * fraction(decibelsOf(whole.treble), {-46, -27});
}

/// Cuts bars into passages of 12 to 26 seconds where their sound changes most, at whole motifs if it can.
QList<Passage> divided(const QList<Bar>& bars, int barsInMotif)
{
    const auto costOf = [&](qsizetype first, qsizetype count) {
        double spread = 0;
        for (const auto& [measure, weight] :
             {std::pair(&Bar::decibels, 1.0), std::pair(&Bar::brightness, 0.4)}) {
            double sum = 0;
            double squares = 0;
            for (qsizetype index = first; index < first + count; ++index) {
                sum += bars[index].*measure;
                squares += bars[index].*measure * bars[index].*measure;
            }
            spread += weight * (squares - sum * sum / static_cast<double>(count));
        }
        const double seconds = bars[first + count - 1].end - bars[first].start();
        return spread + 14 +
               (count % barsInMotif == 0 ? 0
                : count % 2 == 0         ? 30
                                         : 45) +
               12 * std::max({0.0, 12 - seconds, seconds - 26});
    };
    constexpr qsizetype longest = 32;
    std::vector<std::pair<double, qsizetype>> best(bars.size() + 1, {HUGE_VAL, 0});
    best[0].first = 0;
    for (qsizetype end = 1; end <= bars.size(); ++end) {
        for (qsizetype count = 1; count <= std::min(end, longest); ++count)
            best[end] = std::min(best[end], {best[end - count].first + costOf(end - count, count), count});
    }
    QList<Passage> passages;
    for (qsizetype end = bars.size(); end > 0; end -= best[end].second)
        passages.prepend(
            {bars.mid(end - best[end].second, best[end].second), Passage::Role::Body, barsInMotif});
    return passages;
}

double meanOf(const Passage& passage, double Bar::* measure)
{
    double sum = 0;
    for (const Bar& bar : passage.bars)
        sum += bar.*measure;
    return sum / static_cast<double>(passage.bars.size());
}

/// A pop song is about as loud throughout, so a passage's rank counts as much as its level.
void setHeat(QList<Passage>& passages, double drive)
{
    const auto force = [](const Passage& passage) {
        return meanOf(passage, &Bar::decibels) + 0.2 * meanOf(passage, &Bar::brightness);
    };
    std::vector<double> forces;
    std::ranges::transform(passages, std::back_inserter(forces), force);
    std::ranges::sort(forces);
    const auto count = static_cast<double>(passages.size());
    for (int index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        const double rank =
            (static_cast<double>(std::ranges::lower_bound(forces, force(passage)) - forces.begin()) + 0.5) /
            count;
        const double level = std::clamp(1 + meanOf(passage, &Bar::decibels) / 12, 0.0, 1.0);
        passage.heat = (0.6 * level + 0.4 * rank) * (0.5 + 0.5 * drive) * (0.85 + 0.15 * (index + 1) / count);
    }
}

/// The number of bars that makes a motif about this long. Half a bar is a measure only in an even metre.
int barsLasting(double seconds, const Rhythm& rhythm)
{
    const double bars = seconds / (rhythm.period() * rhythm.beatsPerBar);
    const int fewest = rhythm.beatsPerBar % 2 == 0 ? 1 : 2;
    return 1 << std::clamp(static_cast<int>(std::lround(std::log2(bars))), fewest, 5);
}

/// The index of a bar and of a beat in it: the final accent of a song that stops on one, or else the first
/// beat of its last loud bar.
std::pair<qsizetype, qsizetype> lastStrongBeat(const QList<Bar>& bars, const Song& song,
                                               const Recording& recording)
{
    constexpr double strongDecibels = -6;
    constexpr double stopDecibels = -9;
    const double period = song.rhythm.period();
    const auto levelOf = [&](Range seconds) {
        return decibelsOf(recording.levelOf({song.toFile(seconds.min), song.toFile(seconds.max)}).body *
                          song.fadeAt((seconds.min + seconds.max) / 2));
    };
    const auto strengthOf = [&](double beat) { return levelOf({beat, beat + period / 2}); };
    std::vector<double> late;
    for (const Bar& bar : bars.mid(bars.size() * 2 / 3))
        std::ranges::transform(bar.beats, std::back_inserter(late), strengthOf);
    std::ranges::sort(late);
    const double strong = late[late.size() * 4 / 5] + strongDecibels;
    for (qsizetype bar = bars.size() - 1; bar > 0; --bar) {
        for (qsizetype index = bars[bar].beats.size() - 1; index >= 0; --index) {
            const double beat = bars[bar].beats[index];
            if (strengthOf(beat) < strong)
                continue;
            const bool stops = levelOf({beat + period, beat + 3 * period}) < strengthOf(beat) + stopDecibels;
            return {bar, stops ? index : 0};
        }
    }
    return {bars.size() - 1, 0};
}

} // namespace

QList<Passage> passagesOf(const Song& song, const Recording& recording, const SongPlace& place)
{
    using enum Passage::Role;
    constexpr double motifSeconds = 8;
    constexpr double finaleMotifSeconds = 5.7;
    constexpr double faintestOpening = -30;
    const QList<Bar> all = barsOf(song, recording, place.seconds);
    if (all.size() < 2)
        return {};
    const int usual = barsLasting(motifSeconds, song.rhythm);
    QList<Bar> bars = all;
    QList<Passage> ending;
    const auto takeLast = [&](Passage::Role role, int barsInMotif, int motifs) {
        const qsizetype count = std::min<qsizetype>(bars.size(), qsizetype{barsInMotif} * motifs);
        if (count > 0)
            ending.prepend({bars.last(count), role, barsInMotif});
        bars.resize(bars.size() - count);
    };
    if (place.isLast) {
        const auto [bar, beat] = lastStrongBeat(all, song, recording);
        Bar hit = all[bar];
        hit.beats = {hit.beats[beat]};
        hit.rest = false;
        ending.append({{hit}, LastWall, usual});
        bars.resize(bar);
        const double seconds = hit.start() - all.first().start();
        const int quick = barsLasting(finaleMotifSeconds, song.rhythm);
        takeLast(Finale, quick, seconds > 150 ? 3 : seconds > 60 ? 2 : 1);
        takeLast(Build, usual, bars.size() >= 3 * qsizetype{usual} ? 1 : 0);
    }

    QList<Passage> passages;
    if (place.isFirst) {
        while (!bars.isEmpty() && bars.first().decibels < faintestOpening)
            bars.removeFirst();
        if (!bars.isEmpty())
            passages.append({bars.mid(0, usual), Opening, usual});
        bars = bars.mid(usual);
    }
    passages += divided(bars, usual) + ending;
    setHeat(passages, driveOf(all, song, recording));
    return passages;
}

} // namespace kamuro
