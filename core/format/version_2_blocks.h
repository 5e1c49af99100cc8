#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Version 2 computed the positions of a mirrored or shifted block each time it was drawn. This stores them
/// as the block's destinations, for a valid show of that version. A block that destinations cannot describe
/// is replaced by its shots.
Show withBlocksOfVersion2(Show show);

} // namespace kamuro
