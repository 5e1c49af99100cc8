#pragma once

#include "core/model/show/show.h"

#include <map>

namespace kamuro {

/// Removes the flashing from a show: strobes burn steadily, and breaks, crackle and glitter are softened. It
/// slows the camera too. The modified presets are kept, so that their flights stay cached from one show to
/// the next.
class ShowCalmer {
public:
    Show of(Show show);

private:
    std::map<PresetRef, PresetRef> m_made;
};

} // namespace kamuro
