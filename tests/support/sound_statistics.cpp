#include "tests/support/sound_statistics.h"

#include "core/base/vec3.h"

#include <algorithm>
#include <numeric>
#include <qm-dsp/dsp/transforms/FFT.h>

namespace kamuro::test {
namespace {

double powerOf(Stereo frame)
{
    return (frame.left * frame.left + frame.right * frame.right) / 2.0;
}

double meanPowerOf(Frames frames)
{
    return std::transform_reduce(frames.begin(), frames.end(), 0.0, std::plus(), powerOf) /
           static_cast<double>(frames.size());
}

double fallSecondsOf(Frames frames)
{
    constexpr double window = 0.005;
    const auto levelAt = [&](qint64 frame) {
        const Frames around =
            between(frames, std::max(0.0, secondsOf(frame) - window / 2), secondsOf(frame) + window / 2);
        return meanPowerOf(around) * static_cast<double>(around.size());
    };
    qint64 top = 0;
    for (qint64 frame = 0; frame < frameAt(0.05); frame += 4)
        top = levelAt(frame) > levelAt(top) ? frame : top;
    qint64 fallen = top;
    while (fallen < frameAt(0.45) && levelAt(fallen) >= levelAt(top) / 10)
        fallen += 4;
    return secondsOf(fallen);
}

} // namespace

Frames between(Frames frames, double from, double to)
{
    return frames.subspan(frameAt(from), frameAt(to) - frameAt(from));
}

std::vector<double> energyBelow(Frames frames)
{
    constexpr double fadedShare = 0.2;
    std::vector<double> energies(soundRate / 2 + 1);
    FFTReal transform(soundRate);
    for (const auto channel : {&Stereo::left, &Stereo::right}) {
        std::vector<double> samples(soundRate);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const double left = 1 - static_cast<double>(frame) / static_cast<double>(frames.size());
            samples.at(frame) =
                frames[frame].*channel * (1 - std::cos(pi * std::min(1.0, left / fadedShare))) / 2;
        }
        std::vector<double> magnitudes(soundRate);
        transform.forwardMagnitude(samples.data(), magnitudes.data());
        for (std::size_t hertz = 0; hertz < energies.size(); ++hertz)
            energies[hertz] += magnitudes[hertz] * magnitudes[hertz];
    }
    std::partial_sum(energies.begin(), energies.end(), energies.begin());
    return energies;
}

double medianHertz(Frames frames)
{
    const std::vector<double> below = energyBelow(frames);
    return static_cast<double>(std::ranges::lower_bound(below, below.back() / 2) - below.begin());
}

std::vector<double> levelsOf(Frames frames, double seconds)
{
    std::vector<double> levels;
    for (qint64 first = 0; first + frameAt(seconds) <= std::ssize(frames); first += frameAt(seconds))
        levels.push_back(10 * std::log10(meanPowerOf(frames.subspan(first, frameAt(seconds)))));
    return levels;
}

double bestCorrelation(Frames first, float Stereo::* ofFirst, Frames second, float Stereo::* ofSecond,
                       double lag)
{
    const auto product = [](Frames one, float Stereo::* ofOne, Frames other, float Stereo::* ofOther) {
        double sum = 0;
        for (std::size_t frame = 0; frame < std::min(one.size(), other.size()); ++frame)
            sum += one[frame].*ofOne * other[frame].*ofOther;
        return std::abs(sum);
    };
    double best = 0;
    for (qint64 shift = 0; shift <= frameAt(lag); ++shift)
        best = std::max(
            {best,
             product(first.subspan(std::min<qint64>(shift, std::ssize(first))), ofFirst, second, ofSecond),
             product(first, ofFirst, second.subspan(shift), ofSecond)});
    return best /
           std::sqrt(product(first, ofFirst, first, ofFirst) * product(second, ofSecond, second, ofSecond));
}

BangStatistics::BangStatistics(Frames frames)
{
    const Frames start = between(frames, 0, 0.2);
    const Frames late = between(frames, 0.1, 0.5);
    const std::vector<double> whole = energyBelow(between(frames, 0, 0.5));
    const std::vector<double> pulse = energyBelow(between(frames, 0, 0.02));
    crest = 10 * std::log10(powerOf(std::ranges::max(start, {}, powerOf)) / meanPowerOf(start));
    fall = 1000 * fallSecondsOf(frames);
    bass = 100 * whole[150] / whole.back();
    fizz = 10 * std::log10((pulse[16'000] - pulse[8000]) / (pulse[2000] - pulse[1000]));
    tail = medianHertz(late);
    mono = bestCorrelation(late, &Stereo::left, late, &Stereo::right, 0.001);
}

QStringList BangStatistics::unreal() const
{
    const std::array<std::tuple<const char*, double, double, double>, 6> ranges{{{"crest", crest, 12.5, 21.6},
                                                                                 {"fall", fall, 5, 42},
                                                                                 {"bass", bass, 0, 54},
                                                                                 {"fizz", fizz, -24, -7},
                                                                                 {"tail", tail, 110, 1440},
                                                                                 {"mono", mono, 0.2, 0.93}}};
    QStringList outside;
    for (const auto& [name, value, least, most] : ranges) {
        if (std::isnan(value) || value < least || value > most)
            outside.append(QStringLiteral("%1 %2").arg(name).arg(value));
    }
    return outside;
}

} // namespace kamuro::test
