#include "core/sound/noise.h"

#include <algorithm>
#include <vector>

namespace kamuro {
namespace {

/// A Butterworth filter of the second order.
class Biquad {
public:
    enum class Pass : std::uint8_t { Low, High };

    Biquad(Pass pass, double hertz)
    {
        const double warped = std::tan(pi * hertz / soundRate);
        const double squared = warped * warped;
        const double scale = 1 / (1 + std::numbers::sqrt2 * warped + squared);
        m_outer = (pass == Pass::Low ? squared : 1) * scale;
        m_inner = (pass == Pass::Low ? 2 : -2) * m_outer;
        m_firstPole = 2 * (squared - 1) * scale;
        m_secondPole = (1 - std::numbers::sqrt2 * warped + squared) * scale;
    }

    double operator()(double sample)
    {
        const double result = m_outer * sample + m_first;
        m_first = m_inner * sample + m_second - m_firstPole * result;
        m_second = m_outer * sample - m_secondPole * result;
        return result;
    }

private:
    double m_outer;
    double m_inner;
    double m_firstPole;
    double m_secondPole;
    double m_first = 0;
    double m_second = 0;
};

/// Each band spans this factor below and above its middle.
constexpr double halfBand = 1.58;

/// The bands differ in length, so that together they do not repeat.
constexpr qint64 loopFramesOf(std::size_t band)
{
    return 90'001 - 7'919 * static_cast<qint64>(band);
}

/// A seamless loop, whose start is there again after its end so that any segment is in one piece.
std::vector<float> loopOf(std::size_t band)
{
    constexpr qint64 settlingFrames = 6000;
    const double low = noiseBands[band] / halfBand;
    const double high = noiseBands[band] * halfBand;
    // The upper edge is steep, as the low bands of a bang are far louder than the high ones.
    std::array filters{Biquad(Biquad::Pass::High, low), Biquad(Biquad::Pass::Low, high),
                       Biquad(Biquad::Pass::Low, high)};
    const qint64 length = loopFramesOf(band);
    std::vector<float> loop(length + segmentFrames);
    const Rng rng(band);
    double energy = 0;
    for (qint64 frame = -settlingFrames; frame < length; ++frame) {
        const double sample =
            filters[2](filters[1](filters[0](rng[frame < 0 ? frame + length : frame].signedUnit())));
        if (frame >= 0) {
            loop[frame] = static_cast<float>(sample);
            energy += sample * sample;
        }
    }
    std::copy_n(loop.begin(), segmentFrames, loop.begin() + length);
    const auto scale = static_cast<float>(
        std::sqrt((high - low) / (soundRate / 2.0) * static_cast<double>(length) / energy));
    for (float& sample : loop)
        sample *= scale;
    return loop;
}

const float* bandAt(std::size_t band, qint64 frame)
{
    static const auto loops = [] {
        std::array<std::vector<float>, noiseBands.size()> all;
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index] = loopOf(index);
        return all;
    }();
    return &loops[band][frame % loopFramesOf(band)];
}

} // namespace

void Noise::add(qint64 age, const Spectrum& from, const Spectrum& to, StereoSegment& frames) const
{
    constexpr float onsetFrames = 0.005 * soundRate;
    // Under this gain, a band is lost in 16-bit samples.
    constexpr float inaudible = 2e-5F;
    // The channels are the sum and the difference of two places in the loops.
    std::array<float, segmentFrames> sum{};
    std::array<float, segmentFrames> difference{};
    for (std::size_t band = 0; band < from.size(); ++band) {
        if (std::max(from[band], to[band]) * std::max(gain.left, gain.right) < inaudible)
            continue;
        const qint64 place = age + segmentFrames + rng[band].bits();
        const qint64 apart = loopFramesOf(band) / 4 + rng[band][0].bits() % (loopFramesOf(band) / 2);
        const float* first = bandAt(band, place);
        const float* second = bandAt(band, place + apart);
        const float start = from[band];
        const float slope = (to[band] - start) / segmentFrames;
        for (int frame = 0; frame < segmentFrames; ++frame) {
            const float level = start + slope * static_cast<float>(frame);
            sum[frame] += level * first[frame];
            difference[frame] += level * second[frame];
        }
    }
    for (int frame = 0; frame < segmentFrames && static_cast<float>(age + frame) < onsetFrames; ++frame) {
        const float onset = std::max(0.0F, static_cast<float>(age + frame) / onsetFrames);
        sum[frame] *= onset;
        difference[frame] *= onset;
    }
    const auto common = static_cast<float>(std::sqrt((1 + correlation) / 2));
    const auto opposed = static_cast<float>(std::sqrt((1 - correlation) / 2));
    const Stereo channels = gain;
    for (int frame = 0; frame < segmentFrames; ++frame) {
        frames[frame].left += channels.left * (common * sum[frame] + opposed * difference[frame]);
        frames[frame].right += channels.right * (common * sum[frame] - opposed * difference[frame]);
    }
}

double wander(Rng rng, double place)
{
    // A quadratic B-spline through uniform numbers, which have 0.43 of the wanted deviation.
    constexpr double scale = 1 / 0.43;
    const double whole = std::floor(place);
    const double done = place - whole;
    const auto at = [&](int step) { return rng[static_cast<qint64>(whole) + step].signedUnit(); };
    const double middle = at(1);
    return scale *
           (middle + ((1 - done) * (1 - done) * (at(0) - middle) + done * done * (at(2) - middle)) / 2);
}

} // namespace kamuro
