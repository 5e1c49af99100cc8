#pragma once

#include "core/sound/stereo.h"

namespace kamuro {

/// The highest level in a segment, also between its samples, where a converter would reach it.
float truePeakOf(const StereoSegment& before, const StereoSegment& segment, const StereoSegment& after);

} // namespace kamuro
