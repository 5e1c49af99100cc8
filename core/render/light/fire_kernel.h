#pragma once

#include "core/render/light/packet_in_view.h"
#include "core/render/light/splat_bins.h"
#include "core/render/look/fire_emitters.h"
#include "core/render/look/view.h"

namespace kamuro {

/// Draws the fraction `share` of the particles of a packet of fire stars, brightened to keep the total light.
/// Returns the number of splats.
int splatFire(const PacketInView& fireStars, const FireEmitter& emitter, double share, const View& view,
              SplatBins& bins);

} // namespace kamuro
