#pragma once

#include "core/schedule/framing.h"

namespace kamuro {

/// Keeps a frame that nobody has set around the cues of a show as they are edited.
class FramingFollower {
public:
    /// `after` is `before` after an edit. The frame grows for the cues that the edit has added or changed. In
    /// a small show it also shrinks again, down to the usual one, when a cue at its edge has gone.
    Show followed(const Show& before, Show after);

private:
    ShotBounds m_shots;
};

} // namespace kamuro
