#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

/// The parts of the benchmark, and what they measure with. docs/performance.md gives the method.
namespace kamuro::bench {

void benchFinales();
void benchPlain();
void benchLake();
void benchFigures();
void benchMorphs();
void benchStills();
void benchScaling();
void benchScenes();
void benchExport();
void benchMemory();
void benchTimeline();
void benchActions();
void benchMusic();
void benchSound();
void benchImport();
void benchEndless();
void benchWindow();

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

/// Does one round of some work, and gives its milliseconds.
using Contender = std::function<double()>;
/// The two take turns, and each keeps its best round: what slows a round is the rest of the machine.
void race(const QString& work, const Contender& first, const Contender& second, int rounds = 6);
/// Does some work with Highway held to AVX2, as the rest of the benchmark is, and again with AVX-512 where
/// the processor has it. `work` gets what to append to the names of its rows.
void withEachVectorWidth(const std::function<void(const QString& suffix)>& work);

/// These print a row of the table.
void printRow(const QString& work, double firstMs, double secondMs);
void printMemory(const QString& work, double megabytes);

/// The memory of this process now, and the most that it has had since forgetPeak().
double megabytes();
double peakMegabytes();
void forgetPeak();

} // namespace kamuro::bench
