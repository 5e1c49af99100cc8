#pragma once

#include "core/base/rng.h"
#include "core/sound/stereo.h"
#include <numbers>

namespace kamuro {

/// Noise that can be read at any moment, as no filter has to run up to there.

constexpr std::array noiseBands{40.0, 100.0, 250.0, 625.0, 1560.0, 3900.0, 9750.0};

/// The gain of each band. With 1 in all of them, the noise is white and has a power of 1.
using Spectrum = std::array<float, noiseBands.size()>;

/// The spectrum with the gain that `response` gives for a frequency.
template <class Response>
Spectrum spectrumOf(const Response& response)
{
    Spectrum gains{};
    for (std::size_t band = 0; band < gains.size(); ++band)
        gains[band] = static_cast<float>(response(noiseBands[band]));
    return gains;
}

struct Noise {
    Rng rng{0};
    Stereo gain;
    double correlation = 1; ///< Between the two channels.

    /// Adds the segment that starts `age` frames into the noise, whose spectrum glides from one to the other.
    /// It is silent before age 0, and takes 5 ms to set in.
    void add(qint64 age, const Spectrum& from, const Spectrum& to, StereoSegment& frames) const;
};

/// A smooth random curve with a standard deviation of about 1, which changes its course at each whole
/// `place`.
double wander(Rng rng, double place);

inline double gainOf(double decibels)
{
    return std::exp(decibels * std::numbers::ln10 / 20);
}

} // namespace kamuro
