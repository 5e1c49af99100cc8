#include "core/sound/bangs.h"

#include "core/sound/noise.h"
#include "core/sound/pulse_filter.h"

#include <algorithm>
#include <span>

namespace kamuro {
namespace {

enum class BangRngKey : std::uint8_t { Length, Ground, Echoes, Tail, Swell };

/// How a place answers a bang. Levels are in dB of the pulse's energy.
struct Acoustics {
    struct Decay {
        double level = 0;
        double seconds = 0; ///< In which its power falls by a factor of e.
    };

    std::array<Decay, 3> tail;
    int echoes = 0;
    Range echoSeconds;
    double firstEchoLevel = 0;
    double lastEchoLevel = 0;
};

Acoustics acousticsOf(Echoes echoes)
{
    switch (echoes) {
    case Echoes::City:
        return {{{{-4, 0.03}, {-3, 0.2}, {-10, 0.6}}}, 10, {0.04, 1.2}, -11, -25};
    case Echoes::Lake:
        return {{{{-9, 0.02}, {-11, 0.14}, {-14, 0.7}}}, 3, {0.5, 1.8}, -17, -26};
    case Echoes::Mountains:
        return {{{{-7, 0.025}, {-8, 0.16}, {-8, 1}}}, 5, {0.6, 3}, -14, -26};
    case Echoes::Field:
        break;
    }
    return {{{{-6, 0.025}, {-7, 0.14}, {-15, 0.5}}}, 5, {0.05, 0.8}, -17, -29};
}

struct Impulse {
    qint64 frame = 0;
    double height = 0;
};

class BangSound {
public:
    BangSound(const Bang& bang, const Voice& voice, qint64 age, StereoSegment& frames)
        : m_bang(bang), m_voice(voice), m_age(age), m_frames(frames), m_acoustics(acousticsOf(bang.echoes)),
          m_blastSeconds(blastSeconds()), m_drive(bang.kind == Bang::Kind::Lift ? 2.5 : 4 + 6 * bang.violence)
    {
    }

    void addPulse() const
    {
        constexpr double earHeight = 1.6;
        constexpr double groundShare = 0.7;
        const double delay = 2 * earHeight * m_bang.elevation / speedOfSound *
                             (1 + 0.2 * m_voice.rng[BangRngKey::Ground].signedUnit());
        const std::array impulses{Impulse{0, 1}, Impulse{std::max<qint64>(1, frameAt(delay)), groundShare}};
        addBlast(impulses, panned(m_voice.gain, m_voice.pan),
                 [this](double wave) { return std::tanh(m_drive * wave); });
    }

    void addEchoes() const
    {
        // An echo is smeared over some milliseconds, as no wall is flat. The heights have an energy of 1.
        constexpr std::array heights{0.75, 0.5, 0.35, 0.25};
        constexpr double smearSeconds = 0.003;
        for (int echo = 0; echo < m_acoustics.echoes; ++echo) {
            const Rng rng = m_voice.rng[BangRngKey::Echoes][echo];
            const double lateness = rng.unit();
            const double seconds =
                std::lerp(m_acoustics.echoSeconds.min, m_acoustics.echoSeconds.max, lateness);
            if (!reaches(frameAt(seconds), frameAt(seconds + heights.size() * smearSeconds)))
                continue;
            std::array<Impulse, heights.size()> impulses;
            for (std::size_t part = 0; part < heights.size(); ++part)
                impulses[part] = {
                    frameAt(seconds + (static_cast<double>(part) + 0.9 * rng[0][part].unit()) * smearSeconds),
                    std::copysign(heights[part], rng[1][part].signedUnit())};
            const double level = std::lerp(m_acoustics.firstEchoLevel, m_acoustics.lastEchoLevel, lateness) +
                                 3 * rng[2].signedUnit();
            addBlast(impulses,
                     panned(m_voice.gain * fadeAt(seconds) * gainOf(level) * diffuseGain / 2,
                            0.55 * (m_voice.pan + rng[3].signedUnit())),
                     std::identity());
        }
    }

    void addTail() const
    {
        constexpr double correlation = 0.55;
        const Noise noise{m_voice.rng[BangRngKey::Tail], panned(m_voice.gain, 0.9 * m_voice.pan),
                          correlation};
        noise.add(m_age, tailAt(std::max(0.0, secondsOf(m_age))), tailAt(secondsOf(m_age + segmentFrames)),
                  m_frames);
    }

private:
    /// The pulse is clipped and what follows it is not, so that gains on it.
    static constexpr double diffuseGain = 3.2;

    double blastSeconds() const
    {
        const double usual = m_bang.kind == Bang::Kind::Lift ? 0.0015 : 0.0013 * (1 - 0.55 * m_bang.violence);
        return usual * std::pow(m_bang.caliber / 100, 0.8) *
               std::exp2(0.3 * m_voice.rng[BangRngKey::Length].signedUnit());
    }

    /// The frames in which a blast wave dies away.
    qint64 blastFrames() const { return frameAt(12 * m_blastSeconds + 0.002); }
    /// Whether the waves of impulses between these ages sound in the segment.
    bool reaches(qint64 first, qint64 last) const
    {
        return first < m_age + segmentFrames && last + blastFrames() > m_age;
    }

    template <class Shape>
    void addBlast(std::span<const Impulse> impulses, Stereo gain, const Shape& shape) const
    {
        const qint64 first = impulses.front().frame;
        if (!reaches(first, impulses.back().frame))
            return;
        const qint64 end = std::min(m_age + segmentFrames, impulses.back().frame + blastFrames());
        Blast blast(m_blastSeconds);
        Air air(m_voice.distance, secondsOf(first));
        for (qint64 frame = first; frame < end; ++frame) {
            double input = 0;
            for (; !impulses.empty() && impulses.front().frame <= frame; impulses = impulses.subspan(1))
                input += impulses.front().height;
            const auto sample = static_cast<float>(air(shape(blast(input))));
            if (frame >= m_age) {
                m_frames[frame - m_age].left += gain.left * sample;
                m_frames[frame - m_age].right += gain.right * sample;
            }
        }
    }

    double fadeAt(double seconds) const
    {
        return std::clamp(2 * (1 - seconds / ringSecondsOf(m_bang)), 0.0, 1.0);
    }

    Spectrum tailAt(double seconds) const
    {
        constexpr double tailShare = 0.63;
        constexpr double swellDecibels = 2.5;
        constexpr double swellsPerSecond = 25;
        double power = 0;
        for (const auto& [level, decay] : m_acoustics.tail)
            power += std::exp(level * std::numbers::ln10 / 10 - seconds / decay) / (decay * soundRate);
        // Far away, more of what is heard has come by other ways.
        const double indirect = std::min(2.0, std::sqrt(m_voice.distance / 230));
        const double amplitude =
            tailShare * diffuseGain * (1 + m_bang.violence) * std::sqrt(indirect * power) * fadeAt(seconds) *
            gainOf(swellDecibels * wander(m_voice.rng[BangRngKey::Swell], swellsPerSecond * seconds));
        const double corner = Air::cornerOf(m_voice.distance, seconds);
        return spectrumOf([&](double hertz) {
            return amplitude * Blast::response(m_blastSeconds, hertz) * Air::response(corner, hertz);
        });
    }

    const Bang& m_bang;
    const Voice& m_voice;
    qint64 m_age;
    StereoSegment& m_frames;
    Acoustics m_acoustics;
    double m_blastSeconds;
    double m_drive; ///< How hard the air clips the pulse.
};

} // namespace

double ringSecondsOf(const Bang& bang)
{
    constexpr double decays = 4.5;
    // A small charge's tail sinks under all else much sooner.
    return acousticsOf(bang.echoes).tail.back().seconds * decays * (bang.kind == Bang::Kind::Burst ? 1 : 0.4);
}

void addSound(const Bang& bang, const Voice& voice, qint64 age, StereoSegment& frames)
{
    const BangSound sound(bang, voice, age, frames);
    sound.addPulse();
    sound.addEchoes();
    sound.addTail();
}

} // namespace kamuro
