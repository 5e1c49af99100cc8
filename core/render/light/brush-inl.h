// The projection of lanes of light into splats. Highway compiles this once for each SIMD target,
// hence the toggling guard.
#if defined(KAMURO_BRUSH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_BRUSH_INL_H
#undef KAMURO_BRUSH_INL_H
#else
#define KAMURO_BRUSH_INL_H
#endif

#include "core/base/simd/chosen_lanes-inl.h"
#include "core/render/light/lanes-inl.h"
#include "core/render/light/projection-inl.h"
#include "core/render/light/spark_detail-inl.h"
#include "core/render/light/splat_bins.h"
#include "core/render/look/spark_light-inl.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// Projects lanes of light and sorts the splats into bins. A flux is light times square metres.
class Brush {
public:
    Brush(const View& view, Vec3 origin, double gain, SplatBins& bins)
        : projection(view, origin), m_lastX(all(view.camera.size.width() - 1)),
          m_lastY(all(view.camera.size.height() - 1)), m_gain(all(gain)),
          m_widestPoint(all(pointSigmas * view.lens.sigma)), m_bins(bins), m_loose(bins.loose())
    {
    }

    HWY_INLINE void point(Mask lit, const Triples& place, const Triples& flux)
    {
        const Projected at = projection.project(lit, place);
        addPointSplats(at.seen, at.x, at.y, flux * gainAt(at));
    }

    /// Points between two places. Their flux in all is the mean of those at the ends.
    HWY_INLINE void line(Mask lit, const Projected& from, const Projected& to, const Triples& fromFlux,
                         const Triples& toFlux, const PointSpacing& spacing)
    {
        constexpr double mostPoints = 64;
        lit = hn::And(lit, hn::And(from.seen, to.seen));
        lit = hn::And(lit, hn::And(hn::Max(from.x, to.x) > all(0), hn::Max(from.y, to.y) > all(0)));
        lit = hn::And(lit, hn::And(hn::Min(from.x, to.x) < m_lastX + 1, hn::Min(from.y, to.y) < m_lastY + 1));
        const Triples light = (fromFlux * gainAt(from) + toFlux * gainAt(to)) * 0.5;
        const Floats pixels = root(squared(to.x - from.x) + squared(to.y - from.y));
        const Floats points = atMost(pointsOnLine(spacing, pixels, light.x + light.y + light.z), mostPoints);
        const Floats perPoint = 1 / points;
        for (Floats point = all(0); !hn::AllFalse(wide, lit);
             point = point + 1, lit = hn::And(lit, point < points)) {
            // The last point fades in with the fractional part of the count.
            const Floats share = atMost(points - point, 1) * perPoint;
            const Floats along = point * perPoint + share / 2;
            addPointSplats(lit, from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along,
                           light * share);
        }
    }

    /// A round light of `radius` metres, stretched by `smear` metres in both directions.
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

    /// Runs `draw` without adding to the particle count, for extra points of a particle already counted.
    template <class Draw>
    HWY_INLINE void uncounted(const Draw& draw)
    {
        const int before = m_pointSplatsDrawn;
        draw();
        m_pointSplatsDrawn = before;
    }

    int drawn() const { return m_pointSplatsDrawn + m_splatsDrawn; }

    Projection projection;

private:
    /// A light narrower than this many lens sigmas is drawn as a point, so that all picture sizes look alike.
    static constexpr double pointSigmas = 2.6;

    HWY_INLINE Floats gainAt(const Projected& at) const { return at.scale * at.scale * at.shown * m_gain; }

    HWY_INLINE void addPointSplats(Mask small, Floats x, Floats y, const Triples& light)
    {
        const Floats left = x - all(0.5);
        const Floats top = y - all(0.5);
        small = hn::And(hn::And(small, hn::And(left >= all(0), top >= all(0))),
                        hn::And(left < m_lastX, top < m_lastY));
        const ChosenLanes chosen(small);
        const int first = m_loose.count;
        const auto add = [&](Floats lanes, LoosePoints::Numbers& numbers) {
            hn::StoreU(chosen.of(lanes), wide, &numbers[first]);
        };
        add(left, m_loose.x);
        add(top, m_loose.y);
        add(light.x, m_loose.red);
        add(light.y, m_loose.green);
        add(light.z, m_loose.blue);
        const int added = chosen.count();
        m_loose.count = first + added;
        m_pointSplatsDrawn += added;
        if (first + added > LoosePoints::most - wideFloats) [[unlikely]]
            m_bins.sortLoose();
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
        // Where the vectors are taken apart into lanes.
        using Quad = std::array<float, 4>;
        alignas(64) PerStar<Quad> peaks;
        alignas(64) PerStar<Quad> shapes;
        // NOLINTNEXTLINE(*-member-init): clearing it would cost as much as filling it.
        alignas(64) std::array<PerStar<std::int32_t>, 4> box;
        hn::StoreInterleaved4(peak.x, peak.y, peak.z, x, wide, peaks.front().data());
        hn::StoreInterleaved4(y, tall * inverse, dx * dy * inverse * all(-2), broad * inverse, wide,
                              shapes.front().data());
        hn::Store(hn::ConvertTo(intTag, left), intTag, box[0].data());
        hn::Store(hn::ConvertTo(intTag, top), intTag, box[1].data());
        hn::Store(hn::ConvertTo(intTag, right), intTag, box[2].data());
        hn::Store(hn::ConvertTo(intTag, bottom), intTag, box[3].data());
        for (unsigned lanes = bitsOf(lit); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const Quad& first = peaks[lane];
            const Quad& second = shapes[lane];
            m_bins.add({{first[0], first[1], first[2]},
                        first[3],
                        second[0],
                        second[1],
                        second[2],
                        second[3],
                        static_cast<std::int16_t>(box[0][lane]),
                        static_cast<std::int16_t>(box[1][lane]),
                        static_cast<std::int16_t>(box[2][lane]),
                        static_cast<std::int16_t>(box[3][lane])});
        }
        m_splatsDrawn += static_cast<int>(hn::CountTrue(wide, lit));
    }

    Floats m_lastX, m_lastY, m_gain, m_widestPoint;
    SplatBins& m_bins;
    LoosePoints& m_loose;
    int m_pointSplatsDrawn = 0;
    int m_splatsDrawn = 0;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
