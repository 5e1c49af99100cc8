#pragma once

#include "core/base/simd/hash_factors.h"
#include "core/render/light/packet_in_view.h"
#include "core/render/light/spark_detail.h"
#include "core/render/light/splat_bins.h"

namespace kamuro {

/// Draws what a packet of stars sheds as points, each times `gain`, and gives their number. While a shutter
/// is open, each is drawn all along its way.
int splatSparks(const PacketInView& stars, const DrawnEmitter& emitter, const View& view, double gain,
                SplatBins& bins);

/// The metres that the stars count as having gone on a leg.
inline double emittingMetres(const Leg& leg)
{
    return (std::min(leg.topSpeed, fastestEmitting) + idleSpeed) * leg.seconds;
}

/// With a star's seed and a spark's number, it makes what is hashed for the spark.
inline std::uint32_t legKey(const Leg& leg, SparkEmitter::Kind kind)
{
    return (4U * leg.knot + static_cast<std::uint32_t>(kind)) * hashFactors[2];
}

/// It keeps the sparks of one leg, and of one packet, from repeating those of the next.
inline double legOffset(const StarPacket& packet, const Leg& leg)
{
    return (386U * leg.knot + packet.seed[0]) % 1024 / 1024.0;
}

} // namespace kamuro
