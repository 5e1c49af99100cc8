// A packet of stars in the lanes of vectors.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_LANES_INL_H
#undef KAMURO_LANES_INL_H
#else
#define KAMURO_LANES_INL_H
#endif

#include "core/render/light/packet_in_view.h"
#include "core/render/look/star_light-inl.h"
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

static_assert(wideFloats <= packetStars);
/// Which star of a packet each lane holds. A few stars may be repeated across the lanes, to share out their
/// work.
class Lanes {
public:
    enum class Spare : std::uint8_t { Idle, Repeat };

    HWY_INLINE Lanes(const StarPacket& packet, int first, Spare spare) : m_first(first)
    {
        constexpr auto lanes = static_cast<int>(wideFloats);
        const int stars = std::min(lanes, packet.count - first);
        copies = spare == Spare::Repeat && 2 * stars <= lanes ? lanes / stars : 1;
        const Floats lane = hn::Iota(wide, 0);
        copy = hn::Floor((lane + 0.5) / stars);
        used = copy < all(copies);
        m_sources = hn::ConvertTo(intTag, lane - copy * stars);
    }

    HWY_INLINE Floats of(const PerStar<float>& values) const
    {
        return placed(hn::LoadU(wide, values.data() + m_first));
    }
    HWY_INLINE Triples of(const StarTriples& values) const
    {
        return {of(values[0]), of(values[1]), of(values[2])};
    }
    HWY_INLINE Bits of(const PerStar<std::uint32_t>& values) const
    {
        return hn::BitCast(bitsTag, placed(hn::BitCast(wide, hn::LoadU(bitsTag, values.data() + m_first))));
    }

    int copies = 1;
    Floats copy; ///< Which copy of its star a lane is, from 0.
    Mask used;

private:
    HWY_INLINE Floats placed(Floats values) const
    {
        return copies == 1 ? values : hn::TableLookupLanes(values, hn::IndicesFromVec(wide, m_sources));
    }

    int m_first;
    hn::Vec<decltype(intTag)> m_sources;
};

struct StarLanes : BurningStar<Floats> {
    Floats age; ///< Now.
    Floats life;
    Bits seed;

    HWY_INLINE StarLanes(const PacketInView& source, const Lanes& lanes)
        : BurningStar{source.cluster->look,           atLeast(lanes.of(source.packet->burn), 1e-4),
                      lanes.of(source.packet->power), lanes.of(source.packet->lag),
                      lanes.of(source.packet->color), unitsOf(lanes.of(source.packet->seed))},
          age(source.now - lanes.of(source.packet->birth)),
          life(hn::IfThenElseZero(hn::And(lanes.used, power > all(0)), lanes.of(source.packet->life))),
          seed(lanes.of(source.packet->seed))
    {
    }
};

/// The Bézier between two knots, as a cubic in the fraction of the way.
struct Stretch {
    Triples start, linear, square, cube;

    HWY_INLINE Stretch(const StarPacket& packet, const Leg& leg, const Lanes& lanes)
        : start(lanes.of(packet.knots[leg.knot].place)),
          linear(lanes.of(packet.knots[leg.knot].velocity) * leg.seconds)
    {
        const Triples way = lanes.of(packet.knots[leg.knot + 1].place) - start;
        cube = lanes.of(packet.knots[leg.knot + 1].velocity) * leg.seconds + linear - way * 2;
        square = way - linear - cube;
    }
    HWY_INLINE Triples place(Floats fraction) const
    {
        return ((cube * fraction + square) * fraction + linear) * fraction + start;
    }
    /// Metres for the whole stretch, not for a second.
    HWY_INLINE Triples pace(Floats fraction) const
    {
        return (cube * (1.5 * fraction) + square) * (2 * fraction) + linear;
    }
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
