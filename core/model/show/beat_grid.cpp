#include "core/model/show/beat_grid.h"

#include <algorithm>

namespace kamuro {

BeatGrid::BeatGrid(const Music& music)
{
    constexpr double usualPeriod = 0.5;
    // A longer gap, in beats, is a pause between songs.
    constexpr double longestGap = 1.6;
    constexpr double shortestFilled = 0.1;
    const auto addAfterLast = [this](double seconds) {
        const Beat last = m_beats.last();
        m_beats.append({last.time + seconds, (last.placeInBar + 1) % last.beatsPerBar, last.beatsPerBar});
    };
    for (const Beat& beat : music.beatsIn({0, HUGE_VAL})) {
        if (m_beats.size() > 1) {
            const double gap = beat.time - m_beats.last().time;
            const double period = std::max(shortestFilled, periodUpTo(m_beats.size() - 1));
            const bool isPause = gap > longestGap * period && beat.song != m_beats.last().song;
            const qint64 steps = isPause ? std::llround(gap / period) : 1;
            for (qint64 step = 1; step < steps; ++step)
                addAfterLast(gap / static_cast<double>(steps));
        }
        if (m_beats.isEmpty() || beat.time > m_beats.last().time)
            m_beats.append(beat);
    }
    if (m_beats.isEmpty())
        m_beats.append(Beat());
    if (m_beats.size() == 1)
        addAfterLast(usualPeriod);
    for (qsizetype index = 0; index < m_beats.size(); ++index) {
        if (m_beats[index].placeInBar == 0)
            m_barStarts.append(index);
    }
    if (m_barStarts.isEmpty())
        m_barStarts.append(m_beats.first().beatsPerBar - m_beats.first().placeInBar);
}

double BeatGrid::periodUpTo(qsizetype index) const
{
    constexpr qsizetype gaps = 8;
    const qsizetype last = std::min(std::max(index, gaps), m_beats.size() - 1);
    const qsizetype first = std::max<qsizetype>(0, last - gaps);
    return (m_beats[last].time - m_beats[first].time) / static_cast<double>(last - first);
}

double BeatGrid::beatAt(double time) const
{
    const qsizetype next = std::ranges::upper_bound(m_beats, time, {}, &Beat::time) - m_beats.begin();
    const qsizetype index = std::max<qsizetype>(0, next - 1);
    const double period =
        next == 0 || next == m_beats.size() ? periodUpTo(index) : m_beats[next].time - m_beats[index].time;
    return static_cast<double>(index) + (time - m_beats[index].time) / period;
}

double BeatGrid::timeOf(double beat) const
{
    const auto last = static_cast<double>(m_beats.size() - 1);
    const auto index = static_cast<qsizetype>(std::clamp(beat, 0.0, last));
    const double period =
        beat < 0 || beat >= last ? periodUpTo(index) : m_beats[index + 1].time - m_beats[index].time;
    return m_beats[index].time + (beat - static_cast<double>(index)) * period;
}

double BeatGrid::startOfBar(qsizetype bar) const
{
    const qsizetype known = std::clamp<qsizetype>(bar, 0, m_barStarts.size() - 1);
    const int beats = (bar < 0 ? m_beats.first() : m_beats.last()).beatsPerBar;
    return static_cast<double>(m_barStarts[known] + (bar - known) * beats);
}

BarAndBeat BeatGrid::barAt(double time) const
{
    // A cue's time is rounded, and may be just before the beat that it was placed on.
    constexpr double rounding = 0.0006;
    const double beat = beatAt(time + rounding);
    const auto asBeat = [](qsizetype index) { return static_cast<double>(index); };
    qsizetype bar = std::ranges::upper_bound(m_barStarts, beat, {}, asBeat) - m_barStarts.begin() - 1;
    if (bar < 0 || bar == m_barStarts.size() - 1) {
        const double beats = startOfBar(bar + 1) - startOfBar(bar);
        bar += static_cast<qsizetype>(std::floor((beat - startOfBar(bar)) / beats));
    }
    return {static_cast<int>(bar + 1), beatAt(time) - startOfBar(bar)};
}

double BeatGrid::timeOf(BarAndBeat place) const
{
    return timeOf(startOfBar(place.bar - 1) + place.beat);
}

double BeatGrid::after(double time, double amount, TimeUnit unit) const
{
    if (unit != TimeUnit::Bars)
        return unit == TimeUnit::Beats ? timeOf(beatAt(time) + amount) : time + amount;
    const BarAndBeat place = barAt(time);
    return timeOf({place.bar + qRound(amount), place.beat});
}

double BeatGrid::secondsIn(TimeUnit unit, double time) const
{
    if (unit == TimeUnit::Seconds)
        return 1;
    const auto index =
        static_cast<qsizetype>(std::clamp(beatAt(time), 0.0, static_cast<double>(m_beats.size() - 1)));
    return periodUpTo(index) * (unit == TimeUnit::Bars ? m_beats[index].beatsPerBar : 1);
}

QString BeatGrid::textAt(double time) const
{
    constexpr double rounding = 0.01;
    const BarAndBeat place = barAt(time);
    return QStringLiteral("%1|%2").arg(place.bar).arg(static_cast<int>(place.beat + rounding) + 1);
}

} // namespace kamuro
