#include "core/edit/compose/passages.h"

#include <algorithm>

namespace kamuro {
namespace {

double decibelsOf(double amplitude)
{
    return 20 * std::log10(std::max(amplitude, 1e-6));
}

QList<Bar> barsOf(const Song& song, const Recording& recording)
{
    QList<Bar> bars;
    for (const Beat& beat : song.beatsIn(song.span())) {
        if (beat.placeInBar == 0) {
            if (!bars.isEmpty())
                bars.last().end = beat.time;
            bars.emplace_back();
        }
        if (!bars.isEmpty()) {
            bars.last().beats.append(beat.time);
            bars.last().end = beat.time + song.rhythm.period();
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

/// How hard the piece drives, from 0 to 1: how sharply its treble strikes on the beats, and how loud it is.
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

/// Cuts bars into passages of 7 to 22 seconds where their sound changes most, at whole phrases if it can.
QList<Passage> divided(const QList<Bar>& bars)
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
               (count % 4 == 0   ? 0
                : count % 2 == 0 ? 6
                                 : 14) +
               25 * std::max({0.0, 7 - seconds, seconds - 22});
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
        passages.prepend({bars.mid(end - best[end].second, best[end].second)});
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

} // namespace

double Bar::at(double beat) const
{
    const qsizetype whole = std::min(static_cast<qsizetype>(beat), beats.size() - 1);
    return beats[whole] + (beats.value(whole + 1, end) - beats[whole]) * (beat - static_cast<double>(whole));
}

QList<Passage> passagesOf(const Song& song, const Recording& recording)
{
    const QList<Bar> bars = barsOf(song, recording);
    if (bars.size() < 2)
        return {};
    // The finale ends where the music starts to die away, and its last shells hang through the rest.
    qsizetype end = bars.size();
    while (end > 2 && (bars[end - 1].rest || (bars[end - 1].decibels < -9 && 5 * end > 4 * bars.size())))
        --end;
    const double seconds = bars[end - 1].end - bars.first().start();
    const auto barsFor = [&](double wanted) {
        return 2 * std::max<qsizetype>(1, std::llround(wanted / seconds * static_cast<double>(end) / 2));
    };
    const qsizetype finale = std::max<qsizetype>(0, end - 1 - barsFor(std::min(18.0, 0.11 * seconds)));
    const qsizetype build = std::max<qsizetype>(0, finale - barsFor(std::min(12.0, 0.08 * seconds)));

    QList<Passage> passages = divided(bars.mid(0, build));
    if (finale > build)
        passages.append({bars.mid(build, finale - build), Passage::Role::Build});
    passages.append({bars.mid(finale, end - finale), Passage::Role::Finale});
    setHeat(passages, driveOf(bars, song, recording));
    return passages;
}

} // namespace kamuro
