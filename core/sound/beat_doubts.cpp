#include "core/sound/beat_doubts.h"

#include <numeric>

namespace kamuro {
namespace {

/// The fraction of the intervals between beats that differ from the usual period.
double unsteadinessOf(const Rhythm& rhythm)
{
    constexpr double tolerated = 0.08;
    const double period = rhythm.period();
    double odd = 0;
    for (qsizetype index = 1; index < rhythm.beats.size(); ++index)
        odd += std::abs((rhythm.beats[index] - rhythm.beats[index - 1]) / period - 1) > tolerated ? 1 : 0;
    return odd / static_cast<double>(rhythm.beats.size() - 1);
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

} // namespace

bool areDoubtful(const Rhythm& rhythm, const Recording& recording, const std::vector<double>& onsets,
                 double readingSeconds)
{
    constexpr double mostUnsteady = 0.08;
    constexpr double leastStress = 1.1;
    constexpr double leastInFours = 0.9;
    const double mean = std::reduce(onsets.begin(), onsets.end()) / static_cast<double>(onsets.size());
    std::vector<double> centred;
    for (std::size_t index = 2; index < onsets.size(); ++index)
        centred.push_back(onsets[index - 2] + onsets[index - 1] + onsets[index] - 3 * mean);
    const double beat = rhythm.period() / readingSeconds;
    double inThrees = 0;
    for (const double beats : {8.0 / 3, 3.0, 16.0 / 3, 6.0})
        inThrees = std::max(inThrees, likenessAfter(beats * beat, centred));
    return unsteadinessOf(rhythm) > mostUnsteady ||
           riseAt(0, rhythm.beats, recording) < leastStress * riseAt(0.5, rhythm.beats, recording) ||
           likenessAfter(4 * beat, centred) < leastInFours * inThrees;
}

} // namespace kamuro
