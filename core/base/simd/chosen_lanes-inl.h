// Taking some lanes out of vectors. Highway compiles this once for each SIMD target, hence the toggling
// guard.
#if defined(KAMURO_CHOSEN_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_CHOSEN_LANES_INL_H
#undef KAMURO_CHOSEN_LANES_INL_H
#else
#define KAMURO_CHOSEN_LANES_INL_H
#endif

#include "core/base/simd/numbers-inl.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// A bit for each lane, from the lowest.
HWY_INLINE unsigned bitsOf(Mask mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(wide, mask, bytes.data());
    return wideFloats > 8 ? bytes[0] + 256U * bytes[1] : bytes[0];
}

/// The four channels of the pixels in four vectors, each in a vector of its own.
HWY_INLINE std::array<Floats, 4> channelsOf(const std::array<Floats, 4>& pixels)
{
    // Each block of four lanes is transposed, which is cheap, and the pixels are then put in order.
    static constexpr auto order = [] {
        constexpr int blocks = wideFloats / 4;
        std::array<std::int32_t, wideFloats> lanes{};
        for (int lane = 0; lane < wideFloats; ++lane)
            lanes[lane] = lane % blocks * 4 + lane / blocks;
        return lanes;
    }();
    const auto& [first, second, third, fourth] = pixels;
    const auto inOrder = [](Floats lanes) {
        return hn::TableLookupLanes(lanes, hn::SetTableIndices(wide, order.data()));
    };
    const auto lower = [](Floats one, Floats other) { return hn::InterleaveLower(wide, one, other); };
    const auto upper = [](Floats one, Floats other) { return hn::InterleaveUpper(wide, one, other); };
    return {inOrder(lower(lower(first, third), lower(second, fourth))),
            inOrder(upper(lower(first, third), lower(second, fourth))),
            inOrder(lower(upper(first, third), upper(second, fourth))),
            inOrder(upper(upper(first, third), upper(second, fourth)))};
}

/// Moves the lanes that a mask selects to the front of a vector.
class ChosenLanes {
public:
    HWY_INLINE explicit ChosenLanes(Mask mask) : m_mask(mask), m_bits(bitsOf(mask)) {}

    HWY_INLINE int count() const { return std::popcount(m_bits); }
    HWY_INLINE Floats of(Floats lanes) const
    {
        // For narrower vectors, Highway 1.0 copies a table of its own to the stack in each call of
        // Compress().
        if constexpr (wideFloats > 8)
            return hn::Compress(lanes, m_mask);
        else
            return hn::TableLookupLanes(lanes, hn::SetTableIndices(wide, orders[m_bits].data()));
    }
    HWY_INLINE Ints of(Ints lanes) const { return hn::BitCast(intTag, of(hn::BitCast(wide, lanes))); }

private:
    alignas(32) static constexpr auto orders = [] {
        std::array<std::array<std::int32_t, 8>, 256> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            std::size_t next = 0;
            for (unsigned rest = bits; rest != 0; rest &= rest - 1)
                table[bits][next++] = std::countr_zero(rest);
        }
        return table;
    }();

    Mask m_mask;
    unsigned m_bits;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
