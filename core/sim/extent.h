#pragma once

#include "core/model/show.h"

namespace kamuro {

/// How much a preset holds and how long it lasts, known without flying it.
struct Extent {
    qint64 stars = 0;
    double burn = 0;    ///< Seconds from the cue's time until the last star is out.
    double seconds = 0; ///< The same, until the last spark is out.
};

Extent extentOf(const Preset& preset);
/// Refuses a preset that is past a limit which no single field shows.
Failure checkPreset(const Preset& preset);

} // namespace kamuro
