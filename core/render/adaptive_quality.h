#pragma once

#include "core/model/show.h"

#include <map>

namespace kamuro {

/// Chooses how much of full quality a machine can draw in time, from how long its frames take.
class QualityGovernor {
public:
    struct Quality {
        double resolution = 1; ///< A fraction of the width and the height.
        double sparks = 1;     ///< A fraction of their number.
    };

    /// Gives true if the quality has changed. `budget` is the time that a frame may take.
    bool note(double seconds, double budget);
    Quality quality() const;

private:
    int m_level = 0;
    std::vector<double> m_loads;
    int m_easyRuns = 0;
    int m_patience = 6; ///< The easy runs before a step up. It grows each time that one was too soon.
    bool m_justRose = false;
};

/// Makes the show that the presenter draws. It keeps the presets that it has made, so that their
/// flights stay cached from one show to the next.
class ShowReducer {
public:
    /// `calm` takes the flashing out: strobes burn steadily, and breaks, crackle and glitter are soft. It
    /// calms the camera too.
    explicit ShowReducer(bool calm) : m_calm(calm) {}

    /// The show with this fraction of its sparks, each so much the brighter.
    Show of(Show show, double sparks);

private:
    bool m_calm;
    double m_sparks = 1;
    std::map<PresetRef, PresetRef> m_made;
};

} // namespace kamuro
