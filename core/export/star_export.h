#pragma once

#include "core/sim/launch.h"

/// Each simulated star of a preset's first shot at its layer's bloom time, in metres from the point
/// of the break. Layers count from 0, parents before their children.
namespace kamuro {

/// "layer,x,y,z"
QByteArray starsCsv(const ResolvedPreset& preset, const Launch& launch);
/// The same; with `seconds`, the stars that are burning that long after the break.
QByteArray starsCsvAt(const ResolvedPreset& preset, const Launch& launch, std::optional<double> seconds);
/// Seen from the audience: a group for each layer, and a dot in its colour for each star.
QByteArray starsSvg(const ResolvedPreset& preset, const Launch& launch);

} // namespace kamuro
