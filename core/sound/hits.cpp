#include "core/sound/hits.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double levelStep = Recording::levelSeconds;

} // namespace

Loudness::Loudness(const Recording& recording) : m_energies{0}, m_seconds(recording.seconds())
{
    constexpr double window = 0.25;
    for (const Level& level : recording.levels())
        m_energies.push_back(m_energies.back() + level.body * level.body);
    std::vector<double> levels{1e-6};
    for (int index = 0; index * window < m_seconds; ++index)
        levels.push_back(std::max(1e-6, rootOf(m_energies, {index * window, (index + 1) * window})));
    std::ranges::sort(levels);
    m_loud = levels[levels.size() * 9 / 10];
    findOnsets();
}

double Loudness::rootOf(const std::vector<double>& energies, Range seconds)
{
    const qint64 first = std::llround(seconds.min / levelStep);
    const qint64 end = std::max(first + 1, std::llround(seconds.max / levelStep));
    const auto at = [&](qint64 index) {
        return energies[std::clamp<qint64>(index, 0, std::ssize(energies) - 1)];
    };
    return std::sqrt((at(end) - at(first)) / static_cast<double>(end - first));
}

double Loudness::riseOver(double time, double after, double before) const
{
    return of({time, time + after}) - of({time - before, time});
}

double Loudness::sharpRiseAt(double time) const
{
    return riseOver(time, 4 * levelStep, 8 * levelStep);
}

double Loudness::riseAt(double time) const
{
    // A drum is short, and an entry is slow, so their rises count for less and for more.
    constexpr double drumShare = 0.55;
    constexpr double entryShare = 1.1;
    constexpr double inexact = 0.04;
    return std::max({drumShare * sharpRiseAt(time), riseOver(time, 0.1, 0.2),
                     riseOver(time + inexact, 0.1, 0.2),
                     entryShare * std::min(riseOver(time, 0.5, 1), 2 * riseOver(time, 0.15, 0.15))});
}

void Loudness::findOnsets()
{
    constexpr double leastRise = 0.05;
    constexpr qint64 apart = 28;

    const qint64 count = std::ssize(m_energies) - 1;
    std::vector<double> rises(count);
    for (qint64 index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) * levelStep;
        rises[index] = sharpRiseAt(time) + std::max(0.0, riseOver(time, 0.1, 0.2));
    }
    for (qint64 index = 0; index < count; ++index) {
        if (rises[index] < leastRise)
            continue;
        const auto first = rises.begin() + std::max<qint64>(0, index - apart);
        if (std::max_element(first, rises.begin() + std::min(count, index + apart + 1)) ==
            rises.begin() + index)
            m_onsets.append(toMilliseconds(static_cast<double>(index) * levelStep));
    }
}

std::optional<double> Loudness::endingAmong(const Times& times) const
{
    // The least level and rise, in shares of those of the loud end of the music.
    constexpr double leastLevel = 0.8;
    constexpr double leastRise = 0.24;
    // It also rises by this share of what the strongest do, and is no aftershock of one just before it.
    constexpr double leastShare = 0.3;
    // Nor is it far blunter than those of the last seconds, as a ringing chord that wavers is.
    constexpr double recentShare = 0.45;
    constexpr double recentSeconds = 6;
    constexpr double longestHeld = 8;

    if (times.isEmpty())
        return {};
    const auto levelAt = [this](double time) {
        return std::max(of({time, time + 0.05}), of({time, time + 0.15}));
    };
    double loudest = 0;
    for (const double time : times) {
        if (time >= std::lerp(times.first(), times.last(), 0.6))
            loudest = std::max(loudest, levelAt(time));
    }
    const double loud = std::min(1.0, loudest);
    const auto sharpestBefore = [&](double time) {
        double sharpest = 0;
        for (const double other : times)
            sharpest = other > time - recentSeconds && other < time ? std::max(sharpest, sharpRiseAt(other))
                                                                    : sharpest;
        return sharpest;
    };
    std::vector<double> rises;
    for (const double time : times)
        rises.push_back(riseAt(time));
    std::ranges::sort(rises, std::greater());
    const double least = leastShare * loud * rises[std::min<std::size_t>(4, rises.size() - 1)];
    double loudEnd = times.last() + 1;
    while (loudEnd > times.first() && of({loudEnd - 1, loudEnd}) < leastLevel * loud)
        loudEnd -= levelStep;
    for (qsizetype index = times.size() - 1; index >= 0 && times[index] > loudEnd - longestHeld; --index) {
        const double time = times[index];
        const bool isAftershock = of({time, time + 0.1}) < 1.1 * of({time - 0.2, time});
        if (levelAt(time) >= leastLevel * loud && sharpRiseAt(time) >= leastRise * loud &&
            std::max(sharpRiseAt(time), riseAt(time)) >= least && !isAftershock &&
            sharpRiseAt(time) >= recentShare * sharpestBefore(time)) {
            return time;
        }
    }
    // The music stops or fades without a closing hit.
    return times.value(std::ranges::lower_bound(times, loudEnd - 0.4) - times.begin() - 1, times.last());
}

Times Loudness::hits() const
{
    constexpr double secondsForHit = 4;
    constexpr qsizetype fewest = 8;
    constexpr double leastShare = 0.3;
    // In a soft passage, a hit is what multiplies the level.
    const auto standsOut = [this](double time) {
        const double level = of({time, time + 0.2});
        return level > 0.2 && level > 2.2 * of({time - 1, time});
    };
    Times strongest = m_onsets;
    std::ranges::stable_sort(strongest, std::greater(), [this](double time) { return riseAt(time); });
    const qsizetype most = fewest + static_cast<qsizetype>(m_seconds / secondsForHit);
    const double least = strongest.isEmpty()
                             ? 0
                             : leastShare * riseAt(strongest[std::min<qsizetype>(4, strongest.size() - 1)]);
    const std::optional<double> ending = endingAmong(m_onsets);
    Times hits;
    for (qsizetype rank = 0; rank < strongest.size(); ++rank) {
        const double time = strongest[rank];
        if ((rank < most && riseAt(time) >= least) || standsOut(time) || time == ending)
            hits.append(time);
    }
    std::ranges::sort(hits);
    return hits;
}

} // namespace kamuro
