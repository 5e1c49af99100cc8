#include "core/sound/timbres.h"

#include "core/base/rng.h"
#include "core/sound/stereo.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

namespace kamuro {
namespace {

using Take = std::vector<float>;

/// Lets through what is below a frequency, at 6 dB an octave.
class LowPass {
public:
    double operator()(double sample, double hertz)
    {
        return m_state += (sample - m_state) * std::min(1.0, tau * hertz / soundRate);
    }

private:
    double m_state = 0;
};

/// `wave` is given the time and a sample of white noise.
template <class Wave>
Take synthesise(double seconds, Rng rng, Wave wave)
{
    Take take(frameAt(seconds));
    for (std::size_t frame = 0; frame < take.size(); ++frame)
        take[frame] =
            static_cast<float>(wave(static_cast<double>(frame) / soundRate, rng[frame].signedUnit()));
    return take;
}

/// A tone that drops from `high` to `low` hertz in about `seconds`: the push of air from a charge.
double thump(double time, double high, double low, double seconds)
{
    return std::sin(tau * (low * time + (high - low) * seconds * (1 - std::exp(-time / seconds))));
}

/// Adds muffled echoes, as from trees and houses, and fades the result out.
Take outdoors(const Take& dry, Rng rng, double strength)
{
    Take wet = dry;
    for (int echo = 0; echo < 9; ++echo) {
        const double delay = 0.07 + 0.11 * (echo + rng[echo].unit());
        const double gain = strength * std::exp(-delay / 0.45) * (echo % 2 == 0 ? 1 : -1);
        LowPass air;
        for (std::size_t late = frameAt(delay), early = 0; late < wet.size(); ++late, ++early)
            wet[late] += static_cast<float>(gain * air(dry[early], 900 / (1 + 3 * delay)));
    }
    for (std::size_t frame = 0; frame < wet.size(); ++frame)
        wet[frame] *=
            std::min(1.0F, 3 * static_cast<float>(wet.size() - frame) / static_cast<float>(wet.size()));
    return wet;
}

Take liftTake(Rng rng)
{
    LowPass tube;
    LowPass mouth;
    const double pitch = 1 + 0.15 * rng[0].centred();
    return outdoors(
        synthesise(0.9, rng[1],
                   [&](double time, double noise) {
                       const double puff = mouth(tube(noise, 700), 1500);
                       return std::min(1.0, time / 0.002) *
                              (thump(time, 230 * pitch, 85 * pitch, 0.018) * std::exp(-time / 0.04) +
                               puff * (4.5 * std::exp(-time / 0.035) + 0.5 * std::exp(-time / 0.2)));
                   }),
        rng[2], 0.2);
}

Take burstTake(Rng rng)
{
    LowPass report;
    LowPass roll;
    LowPass deep;
    const double pitch = 1 + 0.2 * rng[0].centred();
    const double sharpness = 0.5 + 0.6 * rng[3].unit();
    return outdoors(
        synthesise(2.2, rng[1],
                   [&](double time, double noise) {
                       const double crack = sharpness * noise * std::exp(-time / 0.006);
                       const double blast =
                           2.6 * report(noise, 250 + 2400 * std::exp(-time / 0.03)) * std::exp(-time / 0.09);
                       const double boom = thump(time, 150 * pitch, 46 * pitch, 0.03) * std::exp(-time / 0.1);
                       const double rumble = 5 * deep(roll(noise, 170), 260) * (1 - std::exp(-time / 0.04)) *
                                             std::exp(-time / 0.5);
                       return std::tanh(1.2 * (crack + blast + boom)) + 0.6 * rumble;
                   }),
        rng[2], 0.3);
}

Take popTake(Rng rng)
{
    LowPass body;
    const double pitch = 1 + 0.3 * rng[0].centred();
    return outdoors(synthesise(0.6, rng[1],
                               [&](double time, double noise) {
                                   return 2 * body(noise, 2200 * pitch) * std::exp(-time / 0.012) +
                                          0.5 * thump(time, 520 * pitch, 190, 0.006) *
                                              std::exp(-time / 0.015);
                               }),
                    rng[2], 0.2);
}

/// Snaps of unequal strength at random moments, added to a loop.
void scatterSnaps(Take& loop, Rng rng, int count, double strength)
{
    for (int snap = 0; snap < count; ++snap) {
        const Rng own = rng[snap];
        const double gain = strength * std::pow(own[0].unit(), 3);
        const double hertz = 1500 + 4500 * own[1].unit();
        const double decay = 0.0008 + 0.002 * own[2].unit();
        const std::size_t first = own[3].bits() % loop.size();
        LowPass edge;
        for (int frame = 0; frame < frameAt(7 * decay); ++frame)
            loop[(first + frame) % loop.size()] += static_cast<float>(
                gain * edge(own[4][frame].signedUnit(), hertz) * std::exp(-frame / (decay * soundRate)));
    }
}

Take crackleTake(Rng rng)
{
    Take loop(frameAt(3));
    scatterSnaps(loop, rng, 700, 1);
    return loop;
}

Take hissTake(Rng rng)
{
    LowPass below;
    LowPass above;
    Take loop = synthesise(3, rng[0], [&](double time, double noise) {
        const double flutter = 1 + 0.12 * std::sin(tau * 7 * time + 3 * std::sin(tau * time));
        return flutter * above(noise - below(noise, 1400), 3800);
    });
    scatterSnaps(loop, rng[1], 260, 1.6);
    return loop;
}

Take whistleTake(Rng rng)
{
    // Whole numbers of cycles in two seconds, so that the loop has no seam.
    const double hertz = std::round(2300 + 600 * rng[0].unit());
    const double waver = std::round(9 + 6 * rng[1].unit());
    LowPass rasp;
    return synthesise(2, rng[2], [&](double time, double noise) {
        const double phase =
            tau * hertz * time + 3 * std::sin(tau * waver * time) + 9 * std::sin(tau * 1.5 * time);
        return (std::sin(phase) + 0.25 * std::sin(2 * phase)) * (1 + 3 * rasp(noise, 300)) + 0.12 * noise;
    });
}

Take newTake(Timbre timbre, Rng rng)
{
    switch (timbre) {
    case Timbre::Lift:
        return liftTake(rng);
    case Timbre::Burst:
        return burstTake(rng);
    case Timbre::Pop:
        return popTake(rng);
    case Timbre::Crackle:
        return crackleTake(rng);
    case Timbre::Hiss:
        return hissTake(rng);
    case Timbre::Whistle:
        break;
    }
    return whistleTake(rng);
}

} // namespace

std::span<const float> takeOf(Timbre timbre, std::uint32_t choice)
{
    constexpr std::size_t timbres = 6;
    constexpr std::size_t takes = 6;
    static std::array<std::pair<std::once_flag, Take>, timbres * takes> bank;
    const std::size_t index = static_cast<std::size_t>(timbre) * takes + choice % takes;
    Take& take = bank[index].second;
    std::call_once(bank[index].first, [&] {
        take = newTake(timbre, Rng(index));
        const float peak =
            std::abs(std::ranges::max(take, {}, [](float sample) { return std::abs(sample); }));
        for (float& sample : take)
            sample /= peak;
    });
    return take;
}

} // namespace kamuro
