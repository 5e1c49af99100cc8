#pragma once

#include "core/schedule/framing.h"

namespace kamuro {

/// Fits the framing around the cues of a show as they are edited, unless the user has set it.
class FramingFollower {
public:
    /// `after` is `before` after an edit. The framing grows for the cues that the edit has added or changed.
    /// In a small show it also shrinks, down to the default size, when a cue at its edge is removed.
    Show followed(const Show& before, Show after);

private:
    ShotBounds m_shots;
};

} // namespace kamuro
