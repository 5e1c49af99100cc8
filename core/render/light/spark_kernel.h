#pragma once

#include "core/base/simd/hash_factors.h"
#include "core/render/light/packet_in_view.h"
#include "core/render/light/spark_detail.h"
#include "core/render/light/splat_bins.h"

namespace kamuro {

/// Draws the sparks of a packet of stars as points, each times `gain`, and returns their number. With an open
/// shutter, each is drawn along its whole path.
int splatSparks(const PacketInView& stars, const DrawnEmitter& emitter, const View& view, double gain,
                SplatBins& bins);

/// The effective length of a leg in metres, which sets how many sparks are emitted on it.
inline double emittingMetres(const Leg& leg)
{
    return (std::min(leg.topSpeed, fastestEmitting) + idleSpeed) * leg.seconds;
}

/// Combined with a star's seed and a spark's number to make the spark's hash input.
inline std::uint32_t legKey(const Leg& leg, SparkEmitter::Kind kind)
{
    return (4U * leg.knot + static_cast<std::uint32_t>(kind)) * hashFactors[2];
}

/// An offset from 0 to 1 that keeps different legs and packets from repeating one pattern of sparks.
inline double legOffset(const StarPacket& packet, const Leg& leg)
{
    return (386U * leg.knot + packet.seed[0]) % 1024 / 1024.0;
}

} // namespace kamuro
