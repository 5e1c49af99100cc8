#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Estimates how much burns in the sky at each time, in shells of 125 mm, so that a draft can be filled up
/// where the music is loud.
class LightMeter {
public:
    void add(const Shot& shot, const ResolvedPreset& preset);
    /// The mean over a stretch.
    double during(Range seconds) const;

private:
    std::vector<double> m_light; ///< For each step of time.
    QHash<PresetId, double> m_burns;
};

} // namespace kamuro
