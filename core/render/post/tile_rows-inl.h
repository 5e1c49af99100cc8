// Rows of a tile that need pixels from outside it: enlarged planes, and the light blurred by the lens.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_TILE_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_TILE_ROWS_INL_H
#undef KAMURO_TILE_ROWS_INL_H
#else
#define KAMURO_TILE_ROWS_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/render/post/compose_kernel.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

HWY_INLINE void fillLine(std::span<float> line, float value)
{
    for (std::size_t x = 0; x < line.size(); x += wideFloats)
        hn::Store(hn::Set(wide, value), wide, &line[x]);
}

/// Enlarges the part of a row of a reduced plane that lies under a tile.
template <int Reduction = tile::reduction>
HWY_INLINE void enlargeRow(const Plane& plane, int row, int left, Line& line)
{
    static_assert(Reduction == 2 || Reduction == 4);
    // The source pixels are counted from the one before the first.
    static constexpr auto sources =
        Reduction == 4 ? std::array<std::int32_t, 16>{0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4}
                       : std::array<std::int32_t, 16>{0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8};
    static constexpr auto towardNext =
        Reduction == 4 ? std::array{0.625F, 0.875F, 0.125F, 0.375F} : std::array{0.75F, 0.25F, 0.75F, 0.25F};
    const auto source = hn::SetTableIndices(wide, sources.data());
    const Floats fraction = hn::LoadDup128(wide, towardNext.data());
    const float* from = plane.row(std::clamp(row, 0, plane.height() - 1)) + left / Reduction - 1;
    // Prefetch the next tile's part of this row, which another core may have written. The last load of a tile
    // already reads one cache line beyond it.
    constexpr int reducedWidth = tile::width / Reduction;
    constexpr int lineFloats = 64 / sizeof(float);
    for (int ahead = reducedWidth + lineFloats; ahead <= 2 * reducedWidth; ahead += lineFloats)
        hwy::Prefetch(from + 1 + ahead);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const Floats before = hn::TableLookupLanes(hn::LoadU(wide, from + x / Reduction), source);
        const Floats after = hn::TableLookupLanes(hn::LoadU(wide, from + x / Reduction + 1), source);
        hn::Store(before + (after - before) * fraction, wide, line.data() + x);
    }
}

/// The light of a tile, as the lens blurs it.
class LensRows {
public:
    // NOLINTNEXTLINE(*-member-init): the columns are written before they are read.
    HWY_INLINE LensRows(const tile::Neighbourhood& light, std::span<const float> blur) : m_blur(blur)
    {
        alignas(64) static constexpr tile::Packed::Row dark{};
        constexpr std::array reaching{&tile::UsedRows::right, &tile::UsedRows::anywhere,
                                      &tile::UsedRows::left};
        const int reach = static_cast<int>(blur.size()) - 1;
        for (std::size_t side = 0; side < 3; ++side) {
            const auto rowsOf = [&](std::size_t level) -> std::uint64_t {
                return light[level][side] != nullptr ? light[level][side]->light.*reaching[side] : 0;
            };
            // A bit for each row from `-apron` on.
            const std::uint64_t rows = rowsOf(0) >> (tile::height - apron) | rowsOf(1) << apron |
                                       rowsOf(2) << (tile::height + apron);
            for (int away = -reach; away <= reach; ++away)
                m_reached[side] |= static_cast<std::uint32_t>(rows >> (apron + away));
            for (int y = -reach; m_reached[side] != 0 && y < tile::height + reach; ++y) {
                const int row = y + tile::height;
                m_rows[side][apron + y] = (rows >> (apron + y) & 1U) != 0
                                              ? &light[row / tile::height][side]->rows[row % tile::height]
                                              : &dark;
            }
        }
    }

    /// A bit for each row of the tile that is not dark, from the lowest.
    std::uint32_t reached() const { return m_reached[0] | m_reached[1] | m_reached[2]; }

    /// Writes a row. Rows must be asked for in order, from 0.
    HWY_INLINE void blur(int y, std::span<Line> out)
    {
        // Specialised for the kernel sizes of 1080p and 4K.
        if (m_blur.size() == 2)
            blur<1>(y, out);
        else if (m_blur.size() == 4)
            blur<3>(y, out);
        else
            blur<0>(y, out);
    }

private:
    static constexpr int apron = tile::UsedRows::endPixels;
    static constexpr int prefetchedRows = 3;

    /// The weights of the lens. `Reach` is their number after the first, or 0 for any number.
    template <int Reach>
    struct Weights {
        static constexpr int widest = Reach > 0 ? Reach : apron;

        std::array<float, widest + 1> values{};
        int count;

        HWY_INLINE explicit Weights(std::span<const float> blur) : count(static_cast<int>(blur.size()))
        {
            std::copy_n(blur.begin(), reach() + 1, values.begin());
        }
        HWY_INLINE int reach() const { return Reach > 0 ? Reach : count - 1; }
        template <class At>
        HWY_INLINE Floats sumOf(const At& at) const
        {
            Floats sum = at(0) * hn::Set(wide, values[0]);
            const int last = reach();
            HWY_UNROLL(3)
            for (int away = 1; away <= last; ++away)
                sum += (at(-away) + at(away)) * hn::Set(wide, values[away]);
            return sum;
        }
    };

    template <int Reach>
    HWY_INLINE void blur(int y, std::span<Line> out)
    {
        const Weights<Reach> weights(m_blur);
        if (y == 0)
            blurDown(weights, y, out.size());
        for (std::size_t channel = 0; channel < out.size(); ++channel) {
            const float* source = m_columns[channel].data() + apron;
            const bool isDark = (reached() >> y & 1U) == 0;
            HWY_UNROLL(4)
            for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats)
                hn::Store(isDark ? all(0) : weights.sumOf([&](int away) {
                    return hn::LoadU(wide, source + x + away);
                }),
                          wide, out[channel].data() + x);
        }
        // Work a row ahead, because a load that spans two recent stores stalls until both finish.
        if (y + 1 < tile::height)
            blurDown(weights, y + 1, out.size());
    }

    template <int Reach>
    HWY_INLINE void blurDown(const Weights<Reach>& weights, int y, std::size_t channels)
    {
        constexpr int widest = Weights<Reach>::widest;
        const hn::Rebind<std::uint16_t, decltype(wide)> halves;
        const int reach = weights.reach();
        if ((reached() >> y & 1U) == 0)
            return;
        const auto blurColumns = [&](int side, std::ptrdiff_t from, std::ptrdiff_t to) {
            const bool isReached = (m_reached[side] >> y & 1U) != 0;
            std::array<const tile::Packed::Row*, 2 * widest + 1> rows{};
            std::copy_n(&m_rows[side][apron + y - reach], 2 * reach + 1, &rows[widest - reach]);
            for (std::size_t channel = 0; channel < channels; ++channel) {
                float* target = m_columns[channel].data() + (apron + (side - 1L) * tile::width + from);
                if (!isReached) {
                    fillLine(std::span(target, to - from), 0);
                    continue;
                }
                HWY_UNROLL(4)
                for (std::ptrdiff_t x = from; x < to; x += wideFloats) {
                    const auto at = [&](int away) {
                        const auto packed = hn::Load(halves, &(*rows[widest + away])[channel][x]);
                        return hn::BitCast(wide, hn::ShiftLeft<16>(hn::PromoteTo(bitsTag, packed)));
                    };
                    hn::Store(weights.sumOf(at), wide, target + (x - from));
                }
            }
        };
        // The rows may have been written by another core.
        if (m_reached[1] != 0) {
            const auto* bytes = reinterpret_cast<const char*>(
                &(*m_rows[1][apron + reach + std::min(y + prefetchedRows, tile::height - 1)])[0]);
            for (std::size_t line = 0; line < channels * sizeof(tile::Packed::Row::value_type); line += 64)
                hwy::Prefetch(bytes + line);
        }
        const std::ptrdiff_t beyond = (reach + wideFloats - 1) / wideFloats * wideFloats;
        blurColumns(0, tile::width - beyond, tile::width);
        blurColumns(2, 0, beyond);
        blurColumns(1, 0, tile::width);
    }

    /// A row of each channel, blurred vertically, with the neighbouring pixels that the horizontal blur
    /// needs.
    alignas(64) std::array<std::array<float, apron + tile::width + apron>, 3> m_columns;
    /// These two are for the tiles to the left, in the middle and to the right.
    std::array<std::array<const tile::Packed::Row*, apron + tile::height + apron>, 3> m_rows{};
    std::array<std::uint32_t, 3> m_reached{};
    std::span<const float> m_blur;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
