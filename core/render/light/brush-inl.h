// The projection of lanes of light into splats. Highway compiles this once for each SIMD target,
// hence the toggling guard.
#if defined(KAMURO_BRUSH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_BRUSH_INL_H
#undef KAMURO_BRUSH_INL_H
#else
#define KAMURO_BRUSH_INL_H
#endif

#include "core/render/light/lanes-inl.h"
#include "core/render/light/projection-inl.h"
#include "core/render/light/splat.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// Projects lanes of light and sorts the splats into bins. A flux is light times square metres.
class Brush {
public:
    Brush(const View& view, Vec3 origin, double gain, SplatBins& bins)
        : projection(view, origin), m_lastX(all(view.camera.size.width() - 1)),
          m_lastY(all(view.camera.size.height() - 1)), m_gain(all(gain)),
          m_widestPoint(all(pointSigmas * view.lens.sigma)), m_bins(bins)
    {
    }

    ~Brush() { m_bins.note(m_pointSplatsDrawn); }
    Q_DISABLE_COPY_MOVE(Brush)

    HWY_INLINE void point(Mask lit, const Triples& place, const Triples& flux)
    {
        const Projected at = projection.project(lit, place);
        addPointSplats(at.seen, at.x, at.y, flux * gainAt(at));
    }

    /// A round light of `radius` metres, drawn out by `smear` metres each way.
    HWY_INLINE void splat(const Projected& at, const Triples& smear, Floats radius, const Triples& flux)
    {
        const Floats pixels = radius * at.scale;
        const Triples light = flux * gainAt(at);
        const Mask small = pixels < m_widestPoint;
        addPointSplats(hn::And(at.seen, small), at.x, at.y, light);
        const Mask large = hn::AndNot(small, at.seen);
        if (hn::AllFalse(wide, large))
            return;
        const Triples way = projection.pixelsOf(smear, at);
        addSplats(large, at.x, at.y, way.x, way.y, squared(atLeast(pixels, smallestSplatRadius)), light);
    }

    HWY_INLINE void splat(Mask lit, const Triples& place, const Triples& smear, Floats radius,
                          const Triples& flux)
    {
        splat(projection.project(lit, place), smear, radius, flux);
    }

    HWY_INLINE void splat(const Projected& at, Floats radius, const Triples& flux)
    {
        splat(at, {all(0), all(0), all(0)}, radius, flux);
    }

    int drawn() const { return m_pointSplatsDrawn + m_splatsDrawn; }

    Projection projection;

private:
    /// What is narrower than this many of the lens's sigmas is drawn as a point, so that all sizes have one
    /// look.
    static constexpr double pointSigmas = 2.6;

    HWY_INLINE Floats gainAt(const Projected& at) const { return at.scale * at.scale * at.shown * m_gain; }

    static HWY_INLINE unsigned bitsOf(Mask mask)
    {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(wide, mask, bytes.data());
        return hn::MaxLanes(wide) > 8 ? bytes[0] + 256U * bytes[1] : bytes[0];
    }

    HWY_INLINE void addPointSplats(Mask small, Floats x, Floats y, const Triples& light)
    {
        const Floats left = x - all(0.5);
        const Floats top = y - all(0.5);
        small = hn::And(hn::And(small, hn::And(left >= all(0), top >= all(0))),
                        hn::And(left < m_lastX, top < m_lastY));
        const auto fixedX = hn::ConvertTo(intTag, left * all(1 << PointSplat::fractionBits));
        const auto fixedY = hn::ConvertTo(intTag, top * all(1 << PointSplat::fractionBits));
        const auto below = [](auto value, int limit) { return hn::And(value, hn::Set(intTag, limit - 1)); };
        if (hn::AllFalse(wide, small))
            return;
        constexpr int widthBits = std::countr_zero<unsigned>(tile::width);
        constexpr int heightBits = std::countr_zero<unsigned>(tile::height);
        const auto column = below(hn::ShiftRight<PointSplat::fractionBits>(fixedX), tile::width);
        const auto row = below(hn::ShiftRight<PointSplat::fractionBits>(fixedY), tile::height);
        const auto tileColumn = hn::ShiftRight<PointSplat::fractionBits + widthBits>(fixedX);
        const auto tileIndex = hn::ShiftRight<PointSplat::fractionBits + heightBits>(fixedY) *
                                   hn::Set(intTag, m_bins.columns()) +
                               tileColumn;
        const auto place =
            (row + hn::Set(intTag, tile::margin)) * hn::Set(intTag, tile::stride) + column +
            hn::ShiftLeft<PointSplat::cornerBits>(below(fixedX, 1 << PointSplat::fractionBits)) +
            hn::ShiftLeft<PointSplat::cornerBits + PointSplat::fractionBits>(
                below(fixedY, 1 << PointSplat::fractionBits));
        hn::StoreInterleaved4(light.x, light.y, light.z, hn::BitCast(wide, place), wide,
                              &m_pointSplats.front().light.red);
        hn::Store(tileIndex, intTag, m_box[0].data());

        Marks<PointSplat>* bins = m_bins.pointSplats();
        const unsigned lit = bitsOf(small);
        for (unsigned lanes = lit; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            bins[m_box[0][lane]].add(m_pointSplats[lane]);
        }
        // One on an edge goes to the tiles beyond too, and starts in their margins.
        const auto maskOf = [](auto mask) { return bitsOf(hn::RebindMask(wide, mask)); };
        const unsigned right = lit & maskOf(hn::And(column > hn::Set(intTag, tile::width - 2),
                                                    tileColumn < hn::Set(intTag, m_bins.columns() - 1)));
        const unsigned down =
            lit & maskOf(hn::And(row > hn::Set(intTag, tile::height - 2),
                                 tileIndex < hn::Set(intTag, m_bins.tiles() - m_bins.columns())));
        const auto pass = [&](unsigned lanes, int tiles, std::uint32_t pixels) {
            for (; lanes != 0; lanes &= lanes - 1) {
                const int lane = std::countr_zero(lanes);
                bins[m_box[0][lane] + tiles].add(
                    {m_pointSplats[lane].light, m_pointSplats[lane].place - pixels});
            }
        };
        pass(down, m_bins.columns(), tile::height * tile::stride);
        pass(right, 1, tile::width);
        pass(right & down, m_bins.columns() + 1, tile::height * tile::stride + tile::width);
        m_pointSplatsDrawn += std::popcount(lit);
    }

    HWY_INLINE void addSplats(Mask lit, Floats x, Floats y, Floats dx, Floats dy, Floats radiusSquared,
                              const Triples& light)
    {
        const Floats broad = hn::MulAdd(dx, dx, radiusSquared);
        const Floats tall = hn::MulAdd(dy, dy, radiusSquared);
        const Floats halfWidth = hn::Sqrt(broad);
        const Floats halfHeight = hn::Sqrt(tall);
        const Floats left = hn::Max(hn::Ceil(x - halfWidth - all(0.5)), all(0));
        const Floats top = hn::Max(hn::Ceil(y - halfHeight - all(0.5)), all(0));
        const Floats right = hn::Min(hn::Floor(x + halfWidth - all(0.5)), m_lastX);
        const Floats bottom = hn::Min(hn::Floor(y + halfHeight - all(0.5)), m_lastY);
        lit = hn::And(hn::And(lit, hn::IsFinite(x + y)), hn::And(left <= right, top <= bottom));

        const Floats inverse = all(1) / (radiusSquared * hn::MulAdd(dy, dy, broad));
        // The profile of a splat has a fifth of the volume of a cylinder.
        const Triples peak = light * (5 / pi * hn::Sqrt(inverse));
        hn::StoreInterleaved4(peak.x, peak.y, peak.z, x, wide, m_peaks.front().data());
        hn::StoreInterleaved4(y, tall * inverse, dx * dy * inverse * all(-2), broad * inverse, wide,
                              m_shapes.front().data());
        hn::Store(hn::ConvertTo(intTag, left), intTag, m_box[0].data());
        hn::Store(hn::ConvertTo(intTag, top), intTag, m_box[1].data());
        hn::Store(hn::ConvertTo(intTag, right), intTag, m_box[2].data());
        hn::Store(hn::ConvertTo(intTag, bottom), intTag, m_box[3].data());
        for (unsigned lanes = bitsOf(lit); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const Quad& first = m_peaks[lane];
            const Quad& second = m_shapes[lane];
            m_bins.add({{first[0], first[1], first[2]},
                        first[3],
                        second[0],
                        second[1],
                        second[2],
                        second[3],
                        static_cast<std::int16_t>(m_box[0][lane]),
                        static_cast<std::int16_t>(m_box[1][lane]),
                        static_cast<std::int16_t>(m_box[2][lane]),
                        static_cast<std::int16_t>(m_box[3][lane])});
        }
        m_splatsDrawn += static_cast<int>(hn::CountTrue(wide, lit));
    }

    using Quad = std::array<float, 4>;

    // Where vectors are taken apart into lanes.
    alignas(64) PerStar<PointSplat> m_pointSplats{};
    alignas(64) PerStar<Quad> m_peaks{};
    alignas(64) PerStar<Quad> m_shapes{};

    alignas(64) std::array<PerStar<std::int32_t>, 4> m_box{};

    Floats m_lastX, m_lastY, m_gain, m_widestPoint;
    SplatBins& m_bins;
    int m_pointSplatsDrawn = 0;
    int m_splatsDrawn = 0;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
