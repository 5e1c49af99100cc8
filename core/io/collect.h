#pragma once

#include "core/model/proceed.h"
#include "core/model/show.h"

namespace kamuro {

/// Makes a new folder with the show and copies of its music, photo and mask; or else makes nothing.
/// Only real sounds and pictures are copied, as a show from someone else could name any private file.
Failure collectShow(Show show, const QString& folder, const Proceed& proceed);

} // namespace kamuro
