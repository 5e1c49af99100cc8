#include "core/sound/burning.h"

#include "core/base/smooth_step.h"
#include "core/sound/noise.h"
#include "core/sound/pulse_filter.h"

#include <algorithm>
#include <optional>

namespace kamuro {
namespace {

enum class BurningRngKey : std::uint8_t {
    Clicks,
    Noise,
    SlowLevel,
    FastLevel,
    Pitch,
    Fall,
    SlowPitch,
    FastPitch,
    Echoes
};

/// From 0 to 1 and back, over the time for which the voice is made.
double edgesAt(const Voice& voice, double seconds, double longestRelease)
{
    const double attack = std::min(0.06, 0.2 * voice.seconds);
    const double release = std::min(longestRelease, 0.5 * voice.seconds);
    return std::clamp(std::min(seconds / attack, (voice.seconds - seconds) / release), 0.0, 1.0);
}

double flutterAt(const Voice& voice, double seconds, double decibels)
{
    return gainOf(decibels * (wander(voice.rng[BurningRngKey::SlowLevel], 12 * seconds) +
                              wander(voice.rng[BurningRngKey::FastLevel], 80 * seconds)));
}

template <class SpectrumAt>
void addNoise(const Voice& voice, qint64 age, double correlation, const SpectrumAt& spectrumAt,
              StereoSegment& frames)
{
    const Noise noise{voice.rng[BurningRngKey::Noise], panned(voice.gain, voice.pan), correlation};
    noise.add(age, spectrumAt(secondsOf(age)), spectrumAt(secondsOf(age + segmentFrames)), frames);
}

constexpr std::array clickSeconds{0.05e-3, 0.08e-3, 0.12e-3};
constexpr double clickCorner = 6000;

double clicksPerSecondAt(const Crackle& crackle, const Voice& voice, double seconds)
{
    const double edges = edgesAt(voice, seconds, HUGE_VAL);
    return crackle.clicksPerSecond * edges *
           (crackle.swells ? smoothStep(std::min(1.0, seconds / (0.35 * voice.seconds))) : 1);
}

void addClicks(const Crackle& crackle, const Voice& voice, qint64 age, StereoSegment& frames)
{
    // Time is cut into cells, each of which may hold one click.
    constexpr int cellFrames = 44;
    constexpr int clickFrames = 64;
    constexpr int latestCopy = 264;
    constexpr float copyShare = 0.35F;
    std::array<std::optional<std::array<float, clickFrames>>, clickSeconds.size()> waves;
    const qint64 firstCell = std::max<qint64>(0, (age - latestCopy - clickFrames) / cellFrames);
    for (qint64 cell = firstCell; cell * cellFrames < age + segmentFrames; ++cell) {
        const Rng rng = voice.rng[BurningRngKey::Clicks][cell];
        const double draw = rng.unit() / secondsOf(cellFrames);
        if (draw >= crackle.clicksPerSecond ||
            draw >= clicksPerSecondAt(crackle, voice, secondsOf(cell * cellFrames)))
            continue;
        const std::size_t kind = rng[0].bits() % waves.size();
        auto& wave = waves[kind];
        if (!wave) {
            Blast blast(clickSeconds[kind]);
            Air air(voice.distance);
            LowPass soft(clickCorner);
            double input = 1;
            for (float& sample : wave.emplace()) {
                sample = static_cast<float>(soft(air(blast(input))));
                input = 0;
            }
        }
        const Stereo gain = panned(voice.gain * gainOf(4 * rng[1].bell()),
                                   std::clamp(voice.pan + 0.3 * rng[2].signedUnit(), -1.0, 1.0));
        const qint64 start = cell * cellFrames + rng[3].bits() % cellFrames - age;
        const qint64 copy = start + latestCopy - rng[4].bits() % (latestCopy / 2);
        for (const auto& [first, share] : {std::pair(start, 1.0F), std::pair(copy, copyShare)}) {
            for (qint64 frame = std::max<qint64>(0, first);
                 frame < std::min<qint64>(segmentFrames, first + clickFrames); ++frame) {
                frames[frame].left += share * gain.left * (*wave)[frame - first];
                frames[frame].right += share * gain.right * (*wave)[frame - first];
            }
        }
    }
}

/// A whistle's tone, which falls and wavers.
class Tone {
public:
    explicit Tone(const Voice& voice)
        : m_voice(voice), m_hertz(std::lerp(3000, 4800, voice.rng[BurningRngKey::Pitch].unit())),
          m_fall(std::lerp(0.15, 0.35, voice.rng[BurningRngKey::Fall].unit())),
          m_corner(Air::cornerOf(voice.distance, 0))
    {
    }

    /// Adds it as it sounds from `seconds` on.
    void add(double seconds, Stereo gain, StereoSegment& frames) const
    {
        // The pitch is steady for so many frames at a time.
        constexpr int stepFrames = 64;
        if (seconds > m_voice.seconds || seconds + secondsOf(segmentFrames) < 0)
            return;
        const double fundamental = Air::response(m_corner, m_hertz);
        const double second = 0.15 * Air::response(m_corner, 2 * m_hertz);
        const double third = 0.045 * Air::response(m_corner, 3 * m_hertz);
        double phase = phaseAt(seconds);
        double level = levelAt(seconds);
        for (int first = 0; first < segmentFrames; first += stepFrames) {
            const double nextPhase = phaseAt(seconds + secondsOf(first + stepFrames));
            const double nextLevel = levelAt(seconds + secondsOf(first + stepFrames));
            const double step = (nextPhase - phase) / stepFrames;
            // Each cosine follows from the two before it, and its harmonics from Chebyshev's polynomials.
            const double twice = 2 * std::cos(step);
            double before = std::cos(phase - step);
            double wave = std::cos(phase);
            for (int frame = 0; frame < stepFrames; ++frame) {
                const double tone = fundamental * wave + second * (2 * wave * wave - 1) +
                                    third * wave * (4 * wave * wave - 3);
                const auto sample =
                    static_cast<float>(tone * (level + (nextLevel - level) * frame / stepFrames));
                frames[first + frame].left += gain.left * sample;
                frames[first + frame].right += gain.right * sample;
                const double next = twice * wave - before;
                before = wave;
                wave = next;
            }
            phase = nextPhase;
            level = nextLevel;
        }
    }

    double levelAt(double seconds) const
    {
        constexpr double fallDecibels = -14;
        return edgesAt(m_voice, seconds, 0.1) * gainOf(fallDecibels * seconds / m_voice.seconds) *
               flutterAt(m_voice, seconds, 2.2);
    }

private:
    double phaseAt(double seconds) const
    {
        // The waver is added to the phase, since its pitch would have to be summed from the start.
        constexpr double waver = 0.014;
        const double fallSeconds = 0.4 * m_voice.seconds;
        const double falling = (1 - m_fall) * seconds +
                               m_fall * fallSeconds * (1 - std::exp(-std::max(0.0, seconds) / fallSeconds));
        const auto wavering = [&](BurningRngKey key, double perSecond) {
            return waver * wander(m_voice.rng[key], perSecond * seconds) / perSecond;
        };
        return tau * m_hertz *
               (falling + wavering(BurningRngKey::SlowPitch, 9) + wavering(BurningRngKey::FastPitch, 70));
    }

    const Voice& m_voice;
    double m_hertz;
    double m_fall; ///< The share of its pitch that it loses.
    double m_corner;
};

/// The gain of a broad hump of noise about `peak`.
double humpAt(double peak, double hertz)
{
    return 2 * hertz * peak / (hertz * hertz + peak * peak);
}

} // namespace

void addSound(const Crackle& crackle, const Voice& voice, qint64 age, StereoSegment& frames)
{
    addClicks(crackle, voice, age, frames);
    // What the surroundings return of the clicks follows their power, and outlasts them.
    const auto spectrumAt = [&](double seconds) {
        constexpr double share = 0.3;
        constexpr double lateSeconds = 0.05;
        constexpr double decaySeconds = 0.12;
        const double fading = std::max(0.0, seconds - 0.8 * voice.seconds);
        const double clicks = std::max(clicksPerSecondAt(crackle, voice, seconds - lateSeconds),
                                       clicksPerSecondAt(crackle, voice, seconds - lateSeconds - fading) *
                                           std::exp(-fading / decaySeconds));
        const double amplitude = std::sqrt(share * clicks / soundRate);
        const double corner = Air::cornerOf(voice.distance, lateSeconds + fading);
        return spectrumOf([&](double hertz) {
            return amplitude * Blast::response(clickSeconds[1], hertz) * Air::response(corner, hertz) *
                   std::sqrt(Air::response(clickCorner, hertz));
        });
    };
    addNoise(voice, age, 0.3, spectrumAt, frames);
}

void addSound(const Hiss& hiss, const Voice& voice, qint64 age, StereoSegment& frames)
{
    const double corner = Air::cornerOf(voice.distance, 0);
    const auto spectrumAt = [&](double seconds) {
        const double amplitude = edgesAt(voice, seconds, 1.5) * flutterAt(voice, seconds, 1.6);
        return spectrumOf([&](double hertz) {
            return amplitude * humpAt(hiss.hertz, hertz) * Air::response(corner, hertz);
        });
    };
    addNoise(voice, age, 0.6, spectrumAt, frames);
}

void addSound(const Whistle& /*whistle*/, const Voice& voice, qint64 age, StereoSegment& frames)
{
    constexpr int echoes = 4;
    const Tone tone(voice);
    tone.add(secondsOf(age), panned(voice.gain, voice.pan), frames);
    for (int echo = 0; echo < echoes; ++echo) {
        const double delay = 0.03 + 0.1 * (echo + voice.rng[BurningRngKey::Echoes][echo].unit());
        tone.add(secondsOf(age) - delay,
                 panned(0.25 * voice.gain * std::exp(-delay / 0.3), echo % 2 == 0 ? -0.8 : 0.8), frames);
    }
    const double corner = Air::cornerOf(voice.distance, 0);
    const auto breathAt = [&](double seconds) {
        const double amplitude = 0.2 * tone.levelAt(seconds);
        return spectrumOf(
            [&](double hertz) { return amplitude * humpAt(2500, hertz) * Air::response(corner, hertz); });
    };
    addNoise(voice, age, 0.6, breathAt, frames);
}

} // namespace kamuro
