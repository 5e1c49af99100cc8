#pragma once

#include "core/model/show/music.h"

namespace kamuro {

enum class TimeUnit : std::uint8_t { Bars, Beats, Seconds };

/// A moment as musicians name it.
struct BarAndBeat {
    int bar = 1;     ///< Bar 1 is the first whole one of the music.
    double beat = 0; ///< The beats since the start of the bar.
};

/// Counts beats and bars through a whole show. Before, between and after the songs, the nearest beats go on
/// steadily. Without any, there are 120 a minute, in bars of four.
class BeatGrid {
public:
    explicit BeatGrid(const Music& music = {});

    /// The number of beats, from the first one of the music. It need not be whole, and may be negative.
    double beatAt(double time) const;
    double timeOf(double beat) const;
    BarAndBeat barAt(double time) const;
    double timeOf(BarAndBeat place) const;
    int beatsIn(int bar) const { return qRound(beatAt(timeOf({bar + 1, 0})) - beatAt(timeOf({bar, 0}))); }
    /// The time `amount` units later, or earlier if negative. A move by bars keeps the place in the bar.
    double after(double time, double amount, TimeUnit unit) const;
    /// The length of one unit in seconds, at the tempo and the metre just before `time`.
    double secondsIn(TimeUnit unit, double time) const;
    /// Such as 17|3, with beats counted from 1.
    QString textAt(double time) const;

private:
    /// The mean of the last few gaps up to the beat with this index.
    double periodUpTo(qsizetype index) const;
    /// The beat with which a bar starts, counting the first from 0.
    double startOfBar(qsizetype bar) const;

    QList<Beat> m_beats;          ///< At least two.
    QList<qsizetype> m_barStarts; ///< Indices of beats; at least one, which may lie past the last.
};

} // namespace kamuro
