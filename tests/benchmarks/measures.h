#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

/// The parts of the benchmark, and what they measure with. docs/performance.md gives the method.
namespace kamuro::bench {

void benchRenderer();
void benchTimeline();
void benchMusic();

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

template <class Work>
double millisecondsOf(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The memory of this process now, and the most that it has had since forgetPeak().
double megabytes();
double peakMegabytes();
void forgetPeak();

} // namespace kamuro::bench
