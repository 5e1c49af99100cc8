#include "core/compose/bars.h"

#include <algorithm>
#include <numeric>

namespace kamuro {
namespace {

double decibelsOf(double amplitude)
{
    return 20 * std::log10(std::max(amplitude, 1e-6));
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

void measureGroove(Bar& bar, const Song& song, const Recording& recording, const Level& whole)
{
    constexpr int parts = std::tuple_size_v<decltype(Bar::groove)> / 2;
    const auto timeAt = [&](int part) {
        return song.toFile(std::lerp(bar.start(), bar.end, 1.0 * part / parts));
    };
    for (int part = 0; part < parts; ++part) {
        const Level level = recording.levelOf({timeAt(part), timeAt(part + 1)});
        bar.groove[part] = decibelsOf(level.bass) - decibelsOf(whole.bass);
        bar.groove[parts + part] = decibelsOf(level.treble) - decibelsOf(whole.treble);
    }
}

/// A pop song is about as loud throughout, so a bar's rank counts as much as its level. `levels` are
/// ascending.
void setHeat(QList<Bar>& bars, const std::vector<double>& levels, double drive)
{
    constexpr double softest = -16;
    for (Bar& bar : bars) {
        const auto [from, to] =
            std::equal_range(levels.begin(), levels.end(), std::round(2 * bar.decibels) / 2);
        const double rank = static_cast<double>((from - levels.begin()) + (to - levels.begin())) / 2 /
                            static_cast<double>(levels.size());
        const double level = std::clamp(1 - bar.decibels / softest, 0.0, 1.0);
        bar.heat = (0.5 * level + 0.5 * rank) * (0.8 + 0.2 * drive);
    }
}

} // namespace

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
    if (bars.isEmpty())
        return bars;
    std::vector<double> levels;
    for (Bar& bar : bars) {
        const Level level = recording.levelOf({song.toFile(bar.start()), song.toFile(bar.end)});
        bar.decibels = decibelsOf(level.body * song.fadeAt((bar.start() + bar.end) / 2));
        bar.brightness = decibelsOf(level.treble) - decibelsOf(level.bass);
        bar.isDoubtful = song.rhythm.isDoubtfulAt(song.toFile(bar.start()));
        measureGroove(bar, song, recording, level);
        levels.push_back(bar.decibels);
    }
    std::ranges::sort(levels);
    const double loud = levels[levels.size() * 9 / 10];
    // Bars within half a decibel have one rank.
    for (double& level : levels)
        level = std::round(2 * (level - loud)) / 2;
    for (Bar& bar : bars)
        bar.decibels -= loud;
    setHeat(bars, levels, driveOf(bars, song, recording));
    return bars;
}

double meanOf(const QList<Bar>& bars, double Bar::* measure)
{
    return std::transform_reduce(bars.begin(), bars.end(), 0.0, std::plus(), std::mem_fn(measure)) /
           static_cast<double>(bars.size());
}

double differenceOf(const QList<Bar>& first, const QList<Bar>& second)
{
    const qsizetype count = std::min(first.size(), second.size());
    double grooves = 0;
    for (std::size_t part = 0; part < first.first().groove.size(); ++part) {
        double difference = 0;
        for (qsizetype bar = 0; bar < count; ++bar)
            difference += (first[bar].groove[part] - second[bar].groove[part]) / static_cast<double>(count);
        grooves += difference * difference / static_cast<double>(first.first().groove.size());
    }
    const auto apart = [&](double Bar::* measure) {
        return meanOf(first, measure) - meanOf(second, measure);
    };
    return std::hypot(std::sqrt(grooves), 0.7 * apart(&Bar::decibels), 0.6 * apart(&Bar::brightness));
}

} // namespace kamuro
