// Rows of a tile that are read from beyond it: those of reduced planes, its light as the lens blurs it, and
// the wisps of its smoke. Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_TILE_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_TILE_ROWS_INL_H
#undef KAMURO_TILE_ROWS_INL_H
#else
#define KAMURO_TILE_ROWS_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/render/develop/compose_kernel.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// Enlarges the part of a row of a reduced plane that lies under a tile.
HWY_INLINE void enlargeRow(const Plane& plane, int row, int left, Line& line)
{
    // Each source pixel makes four. They are counted from the one before the first.
    static constexpr std::array<std::int32_t, 16> sources{0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4};
    static constexpr std::array<float, 4> towardNext{0.625F, 0.875F, 0.125F, 0.375F};
    const auto source = hn::SetTableIndices(wide, sources.data());
    const Floats fraction = hn::LoadDup128(wide, towardNext.data());
    const float* from = plane.row(std::clamp(row, 0, plane.height() - 1)) + left / tile::reduction - 1;
    // The next tile's part of this row may have been written by another core, and is slow to come. The last
    // load of a tile reaches a cache line beyond it.
    constexpr int reducedWidth = tile::width / tile::reduction;
    constexpr int lineFloats = 64 / sizeof(float);
    for (int ahead = reducedWidth + lineFloats; ahead <= 2 * reducedWidth; ahead += lineFloats)
        hwy::Prefetch(from + 1 + ahead);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const Floats before = hn::TableLookupLanes(hn::LoadU(wide, from + x / 4), source);
        const Floats after = hn::TableLookupLanes(hn::LoadU(wide, from + x / 4 + 1), source);
        hn::Store(before + (after - before) * fraction, wide, line.data() + x);
    }
}

constexpr int apron = 16;
/// A row of each channel, blurred up and down, with as much of its neighbours' as the blur across needs.
using BlurredColumns = std::array<std::array<float, apron + tile::width + apron>, 4>;

/// `Reach` is the number of weights after the first, or 0 for any number.
template <int Reach>
HWY_INLINE void blurLightRow(const tile::Neighbourhood& light, std::span<const float> blur, int y,
                             BlurredColumns& columns, std::span<Line> out)
{
    constexpr int prefetchedRows = 3;
    constexpr int widest = Reach > 0 ? Reach : apron;
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    const hn::RebindToUnsigned<decltype(wide)> words;
    alignas(64) static constexpr tile::Packed::Row dark{};
    const int reach = Reach > 0 ? Reach : static_cast<int>(blur.size()) - 1;
    const Floats own = all(blur[0]);
    const Floats next = all(blur[1]);
    const auto weighted = [&](const auto& at) {
        Floats sum = at(0) * own + (at(-1) + at(1)) * next;
        for (int away = 2; away <= reach; ++away)
            sum += (at(-away) + at(away)) * blur[away];
        return sum;
    };
    const auto blurColumns = [&](int side, std::ptrdiff_t from, std::ptrdiff_t to) {
        std::array<const tile::Packed::Row*, 2 * widest + 1> rows{};
        for (int away = -reach; away <= reach; ++away) {
            const int row = y + away + tile::height;
            const tile::Packed* packed = light[row / tile::height][side];
            rows[widest + away] = packed != nullptr ? &packed->rows[row % tile::height] : &dark;
        }
        for (std::size_t channel = 0; channel < out.size(); ++channel) {
            std::array<const std::uint16_t*, 2 * widest + 1> lines{};
            for (int row = widest - reach; row <= widest + reach; ++row)
                lines[row] = (*rows[row])[channel].data();
            float* target = columns[channel].data() + apron + (side - 1L) * tile::width;
            HWY_UNROLL(4)
            for (std::ptrdiff_t x = from; x < to; x += wideFloats) {
                const auto at = [&](int away) {
                    return hn::BitCast(wide, hn::ShiftLeft<16>(hn::PromoteTo(
                                                 words, hn::Load(halves, lines[widest + away] + x))));
                };
                hn::Store(weighted(at), wide, target + x);
            }
        }
    };
    // The tile to the right comes next, and may have been written by another core.
    if (const tile::Packed* right = light[1][2]; right != nullptr && y + prefetchedRows < tile::height) {
        const auto* bytes = reinterpret_cast<const char*>(&right->rows[y + prefetchedRows]);
        for (std::size_t line = 0; line < sizeof(tile::Packed::Row); line += 64)
            hwy::Prefetch(bytes + line);
    }
    const std::ptrdiff_t beyond = (reach + wideFloats - 1) / wideFloats * wideFloats;
    blurColumns(0, tile::width - beyond, tile::width);
    blurColumns(2, 0, beyond);
    blurColumns(1, 0, tile::width);
    for (std::size_t channel = 0; channel < out.size(); ++channel) {
        const float* source = columns[channel].data() + apron;
        float* target = out[channel].data();
        HWY_UNROLL(4)
        for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats)
            hn::Store(weighted([&](int away) { return hn::LoadU(wide, source + x + away); }), wide,
                      target + x);
    }
}

/// The first channels of a row of the middle tile.
HWY_INLINE void blurLightRow(const tile::Neighbourhood& light, std::span<const float> blur, int y,
                             BlurredColumns& columns, std::span<Line> out)
{
    // Those of 1080p and of 4K.
    if (blur.size() == 2)
        blurLightRow<1>(light, blur, y, columns, out);
    else if (blur.size() == 4)
        blurLightRow<3>(light, blur, y, columns, out);
    else
        blurLightRow<0>(light, blur, y, columns, out);
}

/// The two rows of the wisps' texture around a row of a tile, at its width.
class WispRows {
public:
    WispRows(const Wisps& wisps, int left) : m_wisps(wisps), m_left(left) {}

    /// Gives the fraction of the way from the upper row to the lower one. `y` may only grow.
    HWY_INLINE double moveTo(int y)
    {
        const double v = m_wisps.first.y() + y * m_wisps.step.y();
        const auto row = static_cast<int>(v);
        for (m_next = std::max(m_next, row); m_next <= row + 1; ++m_next)
            sample(m_next, m_rows[m_next % 2]);
        return v - row;
    }
    const Line& upper() const { return m_rows[m_next % 2]; }
    const Line& lower() const { return m_rows[1 - m_next % 2]; }

private:
    HWY_INLINE void sample(int row, Line& out) const
    {
        const hn::RebindToSigned<decltype(wide)> ints;
        const int last = m_wisps.texture->width() - 1;
        const float* texels = m_wisps.texture->row(row & last);
        const double step = m_wisps.step.x();
        const double start = m_wisps.first.x() + m_left * step;
        const Floats steps = hn::Iota(wide, 0) * step;
        for (int x = 0; x < tile::width; x += wideFloats) {
            const double u = start + x * step;
            const auto whole = static_cast<int>(u);
            const Floats at = steps + (u - whole);
            const auto texel = hn::Min(hn::ConvertTo(ints, at), hn::Set(ints, wideFloats - 1));
            const auto source = hn::IndicesFromVec(wide, texel);
            const Floats before = hn::TableLookupLanes(hn::LoadU(wide, texels + (whole & last)), source);
            const Floats after = hn::TableLookupLanes(hn::LoadU(wide, texels + (whole & last) + 1), source);
            hn::Store(before + (after - before) * (at - hn::ConvertTo(wide, texel)), wide, out.data() + x);
        }
    }

    alignas(64) std::array<Line, 2> m_rows{};
    const Wisps& m_wisps;
    int m_left;
    int m_next = 0; ///< The first row that has not been sampled.
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
