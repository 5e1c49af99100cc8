#include "core/compose/passages.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double motifSeconds = 8;
constexpr double climaxMotifSeconds = 5.7;

/// Cuts bars into passages of 8 to 24 seconds where their sound changes most, at whole motifs if it can.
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
               12 * std::max({0.0, 8 - seconds, seconds - 24});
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
            {bars.mid(end - best[end].second, best[end].second), SectionRole::Groove, barsInMotif});
    return passages;
}

/// The number of bars that makes a motif about this long. Half a bar is a measure only in an even metre.
int barsLasting(double seconds, const Rhythm& rhythm)
{
    const double bars = seconds / (rhythm.period() * rhythm.beatsPerBar);
    const int fewest = rhythm.beatsPerBar % 2 == 0 ? 1 : 2;
    return 1 << std::clamp(static_cast<int>(std::lround(std::log2(bars))), fewest, 5);
}

/// The same, with a blackout for each silence.
QList<Passage> dividedAtSilences(const QList<Bar>& bars, int barsInMotif)
{
    QList<Passage> passages;
    for (auto first = bars.begin(); first != bars.end();) {
        const auto end = std::find_if(first, bars.end(),
                                      [&](const Bar& bar) { return bar.isSilent() != first->isSilent(); });
        const QList<Bar> run(first, end);
        passages += first->isSilent() ? QList{Passage{run, SectionRole::Blackout, barsInMotif}}
                                      : divided(run, barsInMotif);
        first = end;
    }
    return passages;
}

/// The decibels by which the last third is louder than the first.
double swellOf(const QList<Bar>& bars)
{
    const qsizetype third = std::max<qsizetype>(1, bars.size() / 3);
    return meanOf(bars.last(third), &Bar::decibels) - meanOf(bars.first(third), &Bar::decibels);
}

/// Takes the bars of the climax off the end: one motif, and up to `motifs` while the music is loud.
QList<Bar> takeClimax(QList<Bar>& bars, int barsInMotif, int motifs)
{
    constexpr double loudEnough = -6;
    qsizetype count = std::min<qsizetype>(bars.size(), barsInMotif + 1);
    for (int motif = 1; motif < motifs && count + barsInMotif <= bars.size(); ++motif) {
        if (meanOf(bars.mid(bars.size() - count - barsInMotif, barsInMotif), &Bar::decibels) < loudEnough)
            break;
        count += barsInMotif;
    }
    const QList<Bar> climax = bars.last(count);
    bars.resize(bars.size() - count);
    return climax;
}

/// Turns the end of the loudest passage in the middle of a long song into a false finale.
void addFalseFinale(QList<Passage>& passages, Range song, int barsInMotif)
{
    constexpr double shortestSong = 140;
    constexpr Range within{0.35, 0.75};
    constexpr double loudEnough = -3;
    qsizetype best = -1;
    double bestScore = -HUGE_VAL;
    for (qsizetype index = 0; index + 1 < passages.size() && song.length() > shortestSong; ++index) {
        const Passage& passage = passages[index];
        const double level = meanOf(passage.bars, &Bar::decibels);
        // It is the more convincing if the music falls back after it.
        const double score = level - 0.3 * meanOf(passages[index + 1].bars, &Bar::decibels);
        if (within.holds((passage.seconds().max - song.min) / song.length()) && level > loudEnough &&
            passage.bars.size() > barsInMotif && score > bestScore) {
            best = index;
            bestScore = score;
        }
    }
    if (best < 0)
        return;
    Passage climax{takeClimax(passages[best].bars, barsInMotif, 2), SectionRole::FalseFinale, barsInMotif};
    climax.wall = climax.bars.last().start();
    if (passages[best].bars.size() < barsInMotif) {
        climax.bars = passages[best].bars + climax.bars;
        passages[best] = climax;
    } else {
        passages.insert(best + 1, climax);
    }
}

/// Tells builds and quiet passages from grooves, and finds those that return.
void assignRoles(QList<Passage>& passages)
{
    constexpr double hottestQuiet = 0.33;
    constexpr double leastSwell = 3;
    constexpr double alikeDecibels = 1.3;
    for (int index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        passage.heat = meanOf(passage.bars, &Bar::heat);
        if (passage.role != SectionRole::Groove)
            continue;
        const Passage* next = index + 1 < passages.size() ? &passages[index + 1] : nullptr;
        const bool leadsUp = next != nullptr && meanOf(next->bars, &Bar::heat) > passage.heat;
        if (passage.heat < hottestQuiet)
            passage.role = SectionRole::Quiet;
        else if (leadsUp && swellOf(passage.bars) > (next->isClimax() ? 0 : leastSwell))
            passage.role = SectionRole::Build;
        passage.theme = index;
        double least = alikeDecibels;
        for (const Passage& earlier : passages.first(index)) {
            if (const double difference = differenceOf(earlier.bars, passage.bars);
                earlier.role == passage.role && difference < least) {
                least = difference;
                passage.theme = earlier.theme;
            }
        }
    }
}

} // namespace

QList<Passage> passagesOf(QList<Bar> bars, const Rhythm& rhythm, const SongPlace& place)
{
    using enum SectionRole;
    // The last wall hangs for this long before anything follows it.
    constexpr double hanging = 4;
    const int usual = barsLasting(motifSeconds, rhythm);
    const int quick = barsLasting(climaxMotifSeconds, rhythm);
    const auto hasSound = [](const Bar& bar) { return !bar.isSilent(); };
    bars.erase(std::find_if(bars.rbegin(), bars.rend(), hasSound).base(), bars.end());
    bars.erase(bars.begin(), std::ranges::find_if(bars, hasSound));
    QList<Bar> coda = bars;
    coda.removeIf([&](const Bar& bar) { return bar.start() < place.ending + hanging; });
    bars.removeIf([&](const Bar& bar) { return bar.start() > place.ending + 0.05; });
    if (bars.isEmpty())
        return {};

    const Range song{bars.first().start(), place.ending};
    const int motifs = song.length() > 150 && place.isLast ? 3 : song.length() > 45 ? 2 : 1;
    Passage climax{takeClimax(bars, quick, motifs), place.isLast ? Finale : FalseFinale, quick};
    climax.wall = place.ending;
    QList<Passage> passages;
    if (place.isFirst && !bars.isEmpty()) {
        passages.append({bars.mid(0, usual), Opening, usual});
        bars = bars.mid(usual);
    }
    passages += dividedAtSilences(bars, usual);
    if (place.isFirst && place.isLast)
        addFalseFinale(passages, song, quick);
    passages.append(climax);
    assignRoles(passages);
    if (coda.size() >= 2)
        passages.append({coda, Quiet, usual, std::min(0.15, meanOf(coda, &Bar::heat))});
    return passages;
}

QList<Passage> withSectionKept(const QList<Passage>& plan, const Marker& marker, Range seconds)
{
    // A marker that was dragged may be just after the start of its bar.
    constexpr double slack = 0.1;
    QList<Passage> passages;
    std::optional<qsizetype> kept;
    for (const Passage& passage : plan) {
        const auto before = [&](double time) {
            return std::ranges::count_if(passage.bars,
                                         [&](const Bar& bar) { return bar.start() < time - slack; });
        };
        const auto part = [&](qsizetype first, qsizetype end) {
            Passage own = passage;
            own.bars = passage.bars.mid(first, end - first);
            if (end < passage.bars.size())
                own.wall.reset();
            return own;
        };
        const qsizetype first = before(seconds.min);
        const qsizetype end = before(seconds.max);
        if (first > 0)
            passages.append(part(0, first));
        if (end > first) {
            const Passage inside = part(first, end);
            if (!kept) {
                kept = passages.size();
                passages.append({{}, marker.role, passage.barsInMotif, marker.intensity, -1, {}, marker});
            }
            Passage& section = passages[*kept];
            section.bars += inside.bars;
            if (marker.isClimax())
                section.wall = inside.wall.value_or(passage.role == SectionRole::Quiet && section.wall
                                                        ? *section.wall
                                                        : inside.bars.last().start());
        }
        if (end < passage.bars.size())
            passages.append(part(end, passage.bars.size()));
    }
    return passages;
}

} // namespace kamuro
