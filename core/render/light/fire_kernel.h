#pragma once

#include "core/render/light/block_in_view.h"
#include "core/render/light/splat_bins.h"
#include "core/render/look/fire_emitters.h"
#include "core/render/look/view.h"

namespace kamuro {

/// Draws a share of what a block of wicks sheds, with the light of it all, and gives the number of the marks.
int splatFire(const BlockInView& wicks, const FireEmitter& emitter, double share, const View& view,
              SplatBins& bins);

} // namespace kamuro
