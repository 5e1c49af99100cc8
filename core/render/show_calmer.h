#pragma once

#include "core/model/show/show.h"

#include <map>

namespace kamuro {

/// Takes the flashing out of a show: strobes burn steadily, and breaks, crackle and glitter are soft. It
/// calms the camera too. It keeps the presets that it has made, so that their flights stay cached from one
/// show to the next.
class ShowCalmer {
public:
    Show of(Show show);

private:
    std::map<PresetRef, PresetRef> m_made;
};

} // namespace kamuro
