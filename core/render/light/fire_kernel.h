#pragma once

#include "core/render/light/packet_in_view.h"
#include "core/render/light/splat_bins.h"
#include "core/render/look/fire_emitters.h"
#include "core/render/look/view.h"

namespace kamuro {

/// Draws a share of what a packet of fire stars sheds, with the light of it all, and gives the number of the
/// splats.
int splatFire(const PacketInView& fireStars, const FireEmitter& emitter, double share, const View& view,
              SplatBins& bins);

} // namespace kamuro
