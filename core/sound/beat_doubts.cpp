#include "core/sound/beat_doubts.h"

#include <numeric>

namespace kamuro {
namespace {

/// The fraction of the intervals between beats that differ from the usual period.
double unsteadinessOf(const Times& beats)
{
    constexpr double tolerated = 0.08;
    const double period = Rhythm{beats}.period();
    double odd = 0;
    for (qsizetype index = 1; index < beats.size(); ++index)
        odd += std::abs((beats[index] - beats[index - 1]) / period - 1) > tolerated ? 1 : 0;
    return odd / static_cast<double>(beats.size() - 1);
}

/// How much the sound rises at a fraction of the way from each beat to the next.
double riseAt(double fraction, const Times& beats, const Recording& recording)
{
    constexpr double reach = 0.08;
    double sum = 0;
    for (qsizetype index = 1; index < beats.size(); ++index) {
        const double time = std::lerp(beats[index - 1], beats[index], fraction);
        sum += std::max(0.0F, recording.levelOf({time, time + reach}).body -
                                  recording.levelOf({time - reach, time}).body);
    }
    return sum;
}

/// The highest autocorrelation of the onsets at a lag of about `readings`.
double likenessAfter(double readings, const std::vector<double>& centred)
{
    double best = 0;
    const auto middle = static_cast<std::ptrdiff_t>(readings);
    for (auto lag = std::max<std::ptrdiff_t>(1, middle - 1); lag < std::min(middle + 3, std::ssize(centred));
         ++lag) {
        const double sum = std::inner_product(centred.begin() + lag, centred.end(), centred.begin(), 0.0);
        best = std::max(best, sum / static_cast<double>(std::ssize(centred) - lag));
    }
    return best;
}

/// The starts and the ends of the doubtful stretches.
Times doubtsIn(const Times& beats, const Recording& recording)
{
    constexpr qsizetype stretchBeats = 24;
    constexpr double mostUnsteady = 0.15;
    constexpr double leastStress = 0.9;
    const qsizetype stretches = std::max<qsizetype>(1, (beats.size() - 1) / stretchBeats);
    Times edges;
    for (qsizetype stretch = 0; stretch < stretches; ++stretch) {
        const Times own = beats.mid(stretch * stretchBeats, stretch + 1 < stretches ? stretchBeats + 1 : -1);
        if (unsteadinessOf(own) <= mostUnsteady &&
            riseAt(0, own, recording) >= leastStress * riseAt(0.5, own, recording))
            continue;
        if (!edges.isEmpty() && edges.last() == own.first())
            edges.last() = own.last();
        else
            edges += Times{own.first(), own.last()};
    }
    return edges;
}

} // namespace

Rhythm withDoubts(Rhythm rhythm, const Recording& recording, const std::vector<double>& onsets,
                  double readingSeconds)
{
    constexpr double mostDoubted = 0.75;
    constexpr double leastInFours = 0.8;
    const double mean = std::reduce(onsets.begin(), onsets.end()) / static_cast<double>(onsets.size());
    std::vector<double> centred;
    for (std::size_t index = 2; index < onsets.size(); ++index)
        centred.push_back(onsets[index - 2] + onsets[index - 1] + onsets[index] - 3 * mean);
    const double beat = rhythm.period() / readingSeconds;
    double inThrees = 0;
    for (const double beats : {8.0 / 3, 3.0, 16.0 / 3, 6.0})
        inThrees = std::max(inThrees, likenessAfter(beats * beat, centred));
    const Times doubts = doubtsIn(rhythm.beats, recording);
    double doubted = 0;
    for (qsizetype edge = 0; edge < doubts.size(); edge += 2)
        doubted += doubts[edge + 1] - doubts[edge];
    rhythm.doubtful = doubted > mostDoubted * (rhythm.beats.last() - rhythm.beats.first()) ||
                      likenessAfter(4 * beat, centred) < leastInFours * inThrees;
    rhythm.doubts = rhythm.doubtful ? Times() : doubts;
    return rhythm;
}

} // namespace kamuro
