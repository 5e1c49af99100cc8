#pragma once

#include <vector>

namespace kamuro {

/// Chooses how much of full quality a machine can draw in time, from how long its frames take.
class QualityGovernor {
public:
    struct Quality {
        double resolution = 1; ///< A fraction of the width and the height.
        double sparks = 1;     ///< A fraction of their number.
    };

    /// Records a frame's time. Returns true if the quality has changed. `budget` is the time allowed.
    bool note(double seconds, double budget);
    Quality quality() const;

private:
    int m_level = 0;
    std::vector<double> m_loads;
    int m_easyRuns = 0;
    /// The fast half-seconds needed to raise the quality. It grows when a rise was too soon.
    int m_patience = 6;
    bool m_justRose = false;
};

} // namespace kamuro
