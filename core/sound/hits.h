#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

namespace kamuro {

/// Tells how loud any stretch of a recording is, and how it rises at any moment. Times are seconds of the
/// file.
class Loudness {
public:
    explicit Loudness(const Recording& recording);

    /// The RMS, in which the loud tenth of the recording is 1.
    double of(Range seconds) const { return rootOf(m_energies, seconds) / m_loud; }
    /// How much of a hit there is at this time, in the same unit: the most by which the sound rises, in a
    /// drum's time or a chord's.
    double riseAt(double time) const;
    /// The moments at which a sound sets in, at least a sixth of a second apart.
    const Times& onsets() const { return m_onsets; }

    /// The onsets that stand out, and the ending.
    Times hits() const;
    /// The last of some ascending times that is a strong hit, as a closing chord is and its echo is not.
    std::optional<double> endingAmong(const Times& times) const;

private:
    static double rootOf(const std::vector<double>& energies, Range seconds);
    double riseOver(double time, double after, double before) const;
    double sharpRiseAt(double time) const;
    void findOnsets();

    std::vector<double> m_energies; ///< Summed up to each of the recording's levels.
    double m_seconds;
    double m_loud = 1;
    Times m_onsets;
};

} // namespace kamuro
