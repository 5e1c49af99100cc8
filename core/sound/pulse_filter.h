#pragma once

#include "core/base/vec3.h"
#include "core/sound/stereo.h"

namespace kamuro {

/// Lets through what is below a frequency, at 6 dB an octave.
class LowPass {
public:
    explicit LowPass(double hertz) : m_share(1 - std::exp(-tau * hertz / soundRate)) {}

    double operator()(double sample) { return m_state += (sample - m_state) * m_share; }
    double share() const { return m_share; }

private:
    double m_share;
    double m_state = 0;
};

/// Turns an impulse of 1 into a blast wave that peaks at 1: Friedlander's (1 − t/T)·e^(−t/T), with T in
/// `seconds`.
class Blast {
public:
    explicit Blast(double seconds)
        : m_below(1 / (tau * seconds)), m_smooth(m_below),
          m_scale(1 / (m_below.share() * (1 - m_below.share())))
    {
    }

    double operator()(double sample) { return m_scale * m_smooth(sample - m_below(sample)); }

    /// Its gain at a frequency.
    static double response(double seconds, double hertz)
    {
        const double relative = tau * hertz * seconds;
        return seconds * soundRate * relative / (1 + relative * relative);
    }

private:
    LowPass m_below;
    LowPass m_smooth;
    double m_scale;
};

/// Dulls a sound as the air does on its way.
class Air {
public:
    /// For a sound from that far away, `age` seconds after it was first heard: what comes later has come
    /// further.
    explicit Air(double metres, double age = 0) : m_first(cornerOf(metres, age)), m_second(m_first) {}

    double operator()(double sample) { return m_second(m_first(sample)); }

    static double cornerOf(double metres, double age)
    {
        constexpr double nearest = 80;
        return 7000 * std::pow(230 / (std::max(metres, nearest) + 500 * age), 0.7);
    }
    /// Its gain at a frequency.
    static double response(double corner, double hertz)
    {
        return 1 / (1 + hertz * hertz / (corner * corner));
    }

private:
    LowPass m_first;
    LowPass m_second;
};

} // namespace kamuro
