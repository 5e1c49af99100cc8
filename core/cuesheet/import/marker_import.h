#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// The markers that were read from a list, in order of time.
struct ImportedMarkers {
    QList<Marker> markers; ///< A name may be empty.
    QStringList warnings;
    bool needsFrameRate = false; ///< The times count frames, at a rate that is only a guess.
};

/// Reads the labels or the markers of a sound or video editor, subtitles, a typed list or any sheet of times.
Result<ImportedMarkers> markersIn(const QString& text, std::optional<double> frameRate = {});

} // namespace kamuro
