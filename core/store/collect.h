#pragma once

#include "core/base/progress.h"
#include "core/model/show/show.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// The show without the paths of a photo and a mask that its scene does not use.
Show withMediaInUse(Show show);
/// Makes a new folder with the show and copies of the media that it uses, ready to be published. Only real
/// sounds and pictures are copied, as a show from someone else could name any private file.
Result<PendingFilesRef> prepareCollection(const Show& original, const QString& folder,
                                          const Progress& progress);

} // namespace kamuro
