#pragma once

#include "core/describe/phrasing.h"
#include "core/describe/shot_builder.h"

namespace kamuro {

/// Builds the cake, candle or chain of a description. Deviations from the text are added to the phrasing's
/// remarks. It fails for a number of shots that is past the limit.
Result<Preset> builtCake(Phrasing& phrasing, const ShotParameters& order);
/// One preset with the layers of all the shots, numbered from 1 as its effects. It has the lift of the first
/// shell, and its ground effects start as that leaves the tube.
Preset joinedShots(const std::vector<Preset>& shots);
/// Seconds from the first launch to the last break; with `endsAtLaunch`, as for a chain, to the last launch.
double cakeLengthOf(const Preset& cake, bool endsAtLaunch);

} // namespace kamuro
