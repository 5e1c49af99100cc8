#pragma once

#include "core/sim/flight.h"
#include "core/sim/launch.h"

namespace kamuro {

/// A shot is flown in two parts, so that its stars take no memory while the shell is still rising.
enum class Part : std::uint8_t { Rise, Burst };

/// Whether that part starts with the blast of a lifting charge.
bool isLiftedIn(const ResolvedPreset& preset, const Launch& launch, Part part);

/// Flies one part of one shot of a preset. Its times count from the moment of the shot's effect.
/// After a cancel, stars are missing.
Flight fly(const ResolvedPreset& preset, const Launch& launch, Part part, const Progress& progress = {});
/// Like fly(), but adds the fire of figures, which only rendering needs.
Flight flyWithFire(const ResolvedPreset& preset, const Launch& launch, Part part,
                   const Progress& progress = {});

/// How far the middle of the burst has drifted from the break when a layer blooms.
Vec3 driftOf(const ResolvedPreset& preset, const Launch& launch, const Layer& layer);

/// The stars of one layer, each at its bloom time, measured from the break.
struct Bloom {
    const Layer* layer = nullptr;
    std::vector<Vec3> places;
    std::vector<Rgb> colors;
};
/// One Bloom for every layer of the tree, parents first; it is empty if the shot does not fire the layer. If
/// `seconds` is given, each holds the stars burning that long after the break, at their places then.
std::vector<Bloom> bloomsOf(const ResolvedPreset& preset, const Launch& launch,
                            std::optional<double> seconds = {});

} // namespace kamuro
