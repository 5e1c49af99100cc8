#pragma once

#include "core/model/show.h"

namespace kamuro {

/// The marks that were read from a list, in order of time.
struct Marks {
    QList<Marker> marks; ///< A name may be empty.
    QStringList warnings;
};

/// Reads the labels or the markers of a sound or video editor, or any sheet of times.
Result<Marks> marksIn(const QString& text);

} // namespace kamuro
