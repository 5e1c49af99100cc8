#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Version 2 worked out where a mirrored or shifted block fires each time that it was drawn. This stores what
/// that comes to for a valid show of that version. A block that destinations cannot describe is broken into
/// its shots.
Show withBlocksOfVersion2(Show show);

} // namespace kamuro
