#pragma once

#include "core/render/light/packet_in_view.h"
#include "core/render/light/splat_bins.h"

namespace kamuro {

/// SIMD kernels that turn the flames of a packet of stars into splats, one star in each lane.

/// The stretch of path that each star has covered, weighted by the exposure. Paths are cut into cells
/// that do not depend on the frames, so any division into steps adds up to the same picture.
/// It draws what was given off within the span, for the frame at `time` of the show.
void splatTrails(const PacketInView& stars, const ViewSpan& span, double time, SplatBins& bins);
/// Draws the stars' heads and ribbons at one moment. The fraction `haloDrawn` of each halo is drawn, and the
/// rest of its light is added to the flame. Returns the number of heads in the picture.
int splatHeads(const PacketInView& stars, const View& view, double haloDrawn, SplatBins& bins);

} // namespace kamuro
