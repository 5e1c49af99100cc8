#pragma once

#include "core/sound/stereo.h"

#include <QString>
#include <QStringList>
#include <span>
#include <vector>

namespace kamuro::test {

/// The measures by which the synthesised sounds were matched to recordings of real fireworks.

using Frames = std::span<const Stereo>;

/// The part between two times, in seconds.
Frames between(Frames frames, double from, double to);
/// The energy under each whole number of hertz. The frames last a second at most.
std::vector<double> energyBelow(Frames frames);
double medianHertz(Frames frames);
/// The mean power of each run of this many seconds, in dB.
std::vector<double> levelsOf(Frames frames, double seconds);
/// The best correlation of a channel of one with a channel of the other, over shifts up to `lag` seconds.
double bestCorrelation(Frames first, float Stereo::* ofFirst, Frames second, float Stereo::* ofSecond,
                       double lag);

struct BangStatistics {
    /// The bang starts with the first frame.
    explicit BangStatistics(Frames frames);

    double crest; ///< The dB of the peak over the mean power of the first 200 ms.
    double fall;  ///< The milliseconds until the level has fallen by 10 dB.
    double bass;  ///< The percentage of the first 500 ms that is under 150 Hz.
    double fizz;  ///< The dB of 8 to 16 kHz over 1 to 2 kHz, in the first 20 ms.
    double tail;  ///< The median frequency from 100 to 500 ms.
    double mono;  ///< The correlation of left and right then.

    /// Those that are outside the 10th to 90th percentile of 24 recordings, with their values.
    QStringList unreal() const;
};

} // namespace kamuro::test
