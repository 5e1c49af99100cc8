// The painting of decals and ridges into a tile.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_DECALS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_DECALS_INL_H
#undef KAMURO_DECALS_INL_H
#else
#define KAMURO_DECALS_INL_H
#endif

#include "core/render/post/tile_rows-inl.h"
#include "core/render/scenery/ground-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

HWY_INLINE void giveVeil(SceneTile& scene)
{
    if (scene.hasOcclusion)
        return;
    scene.hasOcclusion = true;
    for (SceneTile::Row& row : scene.rows) {
        fillLine(row.reflectance, 0);
        fillLine(row.smokeVisibility, 1);
        fillLine(row.starVisibility, 1);
    }
}

/// The pixels of one vector of a tile.
struct Pixels {
    SceneTile::Row& row;
    std::ptrdiff_t column;
    Floats x; ///< Their middles, in the picture.
    float y;

    HWY_INLINE Floats of(const Ramp& ramp) const
    {
        return hn::MulAdd(x, hn::Set(wide, ramp.a), hn::Set(wide, ramp.b * y + ramp.c));
    }

    HWY_INLINE Floats bare() const { return hn::Load(wide, row.bare.data() + column); }
    HWY_INLINE void addTo(Line& line, Floats value) const
    {
        hn::Store(hn::Load(wide, line.data() + column) + value, wide, line.data() + column);
    }

    HWY_INLINE void add(const Triples& light) const
    {
        addTo(row.light[0], light.x);
        addTo(row.light[1], light.y);
        addTo(row.light[2], light.z);
    }

    /// Coverage is taken from the uncovered part of the pixel, so two faces that meet leave no seam.
    HWY_INLINE void cover(Floats share, const Triples& light, const Shading& shading) const
    {
        const Floats taken = hn::Min(share, bare());
        hn::Store(bare() - taken, wide, row.bare.data() + column);
        add(light * taken);
        addTo(row.reflectance, taken * hn::Set(wide, shading.reflectance));
        if (shading.smokeVisibility == 1)
            return;
        addTo(row.smokeVisibility, taken * hn::Set(wide, shading.smokeVisibility - 1));
        addTo(row.starVisibility, taken * hn::Set(wide, shading.starVisibility - 1));
    }
};

/// The part of a tile that a decal may touch.
struct Patch {
    SceneTile& scene;
    QPoint corner;
    QRect box; ///< In the picture.

    /// `columnsAt` gives the first and the last x that matter in a row.
    template <class Columns, class Paint>
    HWY_INLINE void forEach(const Columns& columnsAt, const Paint& paint) const
    {
        const Floats middles = hn::Iota(wide, 0) + (corner.x() + 0.5);
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const float middle = static_cast<float>(y) + 0.5F;
            const auto [left, right] = columnsAt(middle);
            for (std::ptrdiff_t column = (left - corner.x()) / wideFloats * wideFloats;
                 column <= right - corner.x(); column += wideFloats) {
                const Pixels pixels{scene.rows[y - corner.y()], column,
                                    middles + hn::Set(wide, static_cast<float>(column)), middle};
                if (!hn::AllTrue(wide, pixels.bare() == all(0)))
                    paint(pixels);
            }
        }
    }

    template <class Paint>
    HWY_INLINE void forEach(const Paint& paint) const
    {
        forEach([this](float) { return std::pair(box.left(), box.right()); }, paint);
    }
};

/// The lit windows of a wall, merged into groups of `merged` × `merged`.
class Panes {
public:
    Panes(const decal::Face& face, float merged, float gain)
        : m_bays(face.windows.bay / merged), m_storeys(face.windows.storey / merged),
          m_bayPixels(face.bayPixels * merged), m_storeyPixels(face.storeyPixels * merged),
          m_halfWidth(0.24F + 0.16F * face.windows.coolness),
          m_sharp(std::clamp(m_bayPixels - 1.2F, 0.0F, 1.0F)), m_occupied(face.windows.occupied),
          m_byFloor(1.6F * face.windows.coolness * m_occupied),
          m_phase(static_cast<float>(face.windows.seed % 64) / 64), m_coolness(face.windows.coolness - 0.3F),
          m_gain(gain * face.windows.brightness / std::sqrt(merged)), m_seed(face.windows.seed)
    {
    }

    HWY_INLINE Triples lightAt(Floats across, Floats up) const
    {
        const Floats column = across * m_bays;
        const Floats row = up * m_storeys;
        const Floats bay = hn::Floor(column);
        const Floats storey = hn::Floor(row);
        const auto inPane = [](Floats offset, float half, float pixels) {
            return saturated((half - magnitude(offset - 0.5)) * pixels + 0.5);
        };
        const Triples random = unitsOf(hashed(cellOf(bay + 512 * storey) + hn::Set(bitsTag, m_seed)));
        // Offices are lit a floor at a time, and all rooms in clusters.
        const Floats cluster =
            1.3 * squared(atLeast(0.6 + noiseAt(bay * 0.23 + 64 * m_phase, storey * 0.19), 0));
        const Floats busy =
            cluster * (m_occupied + m_byFloor * sine(storey * (storey * 0.137 + 0.31) + m_phase));
        const Floats room = hn::IfThenElseZero(
            random.x < busy, 0.05 + 0.5 * squared(random.y) + 2.6 * squared(squared(squared(random.y))));
        // A wall that is seen from the side shows only the mean of each floor.
        const Floats mean = 0.22 * atLeast(busy, 0);
        const Floats lit = mean + (room * inPane(column - bay, m_halfWidth, m_bayPixels) - mean) * m_sharp;
        return inAllLanes(homeLight).towards(officeLight,
                                             saturated(m_coolness + 0.9 * squared(squared(random.z)))) *
               (lit * inPane(row - storey, 0.23F, m_storeyPixels) * m_gain);
    }

private:
    static constexpr Light homeLight{0.8F, 0.38F, 0.1F};
    static constexpr Light officeLight{0.5F, 0.66F, 0.72F};

    float m_bays, m_storeys, m_bayPixels, m_storeyPixels, m_halfWidth, m_sharp, m_occupied, m_byFloor,
        m_phase, m_coolness, m_gain;
    std::uint32_t m_seed;
};

/// Windows that are too small to show are merged 2×2, repeatedly if needed. Each size cross-fades into the
/// next.
struct Merging {
    explicit Merging(float storeyPixels)
    {
        constexpr float smallestPixels = 1.9F;
        constexpr float fadingPixels = 0.5F;
        constexpr float mostMerged = 64;
        while (storeyPixels * windows < smallestPixels && windows < mostMerged)
            windows *= 2;
        share = std::clamp((storeyPixels * windows - smallestPixels) / fadingPixels, 0.0F, 1.0F);
    }

    float windows = 1;
    float share = 1; ///< The weight of this size. The rest goes to twice this size.
};

HWY_INLINE void paintForm(const Patch& patch, const decal::Face& own)
{
    // A copy, so that the compiler knows that painting does not change it.
    const decal::Face face = own;
    giveVeil(patch.scene);
    // Each edge that is not level bounds a row on one side, at x = slope · y + offset.
    std::array<std::array<Ramp, 4>, 2> bounds{};
    for (std::size_t index = 0; index < face.edges.size(); ++index) {
        const Ramp& edge = face.edges[index];
        const Ramp bound = std::abs(edge.a) > 1e-3F ? Ramp{0, -edge.b / edge.a, -edge.c / edge.a} : Ramp();
        bounds[0][index] = edge.a > 1e-3F ? bound : Ramp{0, 0, -1e9F};
        bounds[1][index] = edge.a < -1e-3F ? bound : Ramp{0, 0, 1e9F};
    }
    const auto columnsAt = [&](float y) {
        auto left = static_cast<float>(patch.box.left());
        auto right = static_cast<float>(patch.box.right());
        for (std::size_t index = 0; index < face.edges.size(); ++index) {
            left = std::max(left, bounds[0][index].b * y + bounds[0][index].c);
            right = std::min(right, bounds[1][index].b * y + bounds[1][index].c);
        }
        return left <= right + 1 ? std::pair(static_cast<int>(left), static_cast<int>(right))
                                 : std::pair(patch.box.left(), -tile::width);
    };
    const Triples base = inAllLanes(face.shading.light);
    const auto shareAt = [&](const Pixels& pixels) {
        const auto between = [&](std::size_t first) {
            return atLeast(
                atMost(pixels.of(face.edges[first]), 1) + atMost(pixels.of(face.edges[first + 2]), 1) - 1, 0);
        };
        return between(0) * between(1);
    };
    const auto floodAt = [top = face.glowAtTop, rest = 1 - face.glowAtTop](Floats up) {
        return top + rest * squared(1 - up) * (1 - up);
    };
    if (face.windows.storey == 0) {
        patch.forEach(columnsAt, [&](const Pixels& pixels) {
            const Floats up = saturated(pixels.of(face.map[1]) / atLeast(pixels.of(face.map[2]), 1e-9));
            pixels.cover(shareAt(pixels), base + inAllLanes(face.glow) * floodAt(up), face.shading);
        });
        return;
    }

    const Merging merging(face.storeyPixels);
    const Panes finer(face, merging.windows, merging.share);
    const Panes coarser(face, 2 * merging.windows, 1 - merging.share);
    // Floodlight falls on the piers and the bands between the windows.
    constexpr float faintestFlood = 0.03F;
    const bool isFloodlit = face.glow.red + face.glow.blue > faintestFlood;
    const auto depthOf = [](float pixels) { return std::clamp(0.3F * pixels - 0.6F, 0.0F, 0.6F); };
    const float piers = depthOf(face.bayPixels);
    const float bands = depthOf(0.6F * face.storeyPixels);
    patch.forEach(columnsAt, [&](const Pixels& pixels) {
        const Floats perWhole = 1 / atLeast(pixels.of(face.map[2]), 1e-9);
        const Floats up = saturated(pixels.of(face.map[1]) * perWhole);
        const Floats across = saturated(pixels.of(face.map[0]) * perWhole);
        Floats flood = floodAt(up);
        if (isFloodlit)
            flood = flood * (1 + piers * sine(across * face.windows.bay + 0.25)) *
                    (1 + bands * sine(up * face.windows.storey + 0.25));
        Triples light = base + inAllLanes(face.glow) * flood + finer.lightAt(across, up);
        if (merging.share < 1)
            light = light + coarser.lightAt(across, up);
        pixels.cover(shareAt(pixels), light, face.shading);
    });
}

HWY_INLINE void paintForm(const Patch& patch, const decal::Lamp& own)
{
    const decal::Lamp spot = own;
    const float perCore = 1 / (spot.coreRadius * spot.coreRadius);
    const float perHalo = 1 / (spot.haloRadius * spot.haloRadius);
    patch.forEach([&](const Pixels& pixels) {
        const Floats away = squared(pixels.x - spot.x) + (pixels.y - spot.y) * (pixels.y - spot.y);
        const Floats out = away * perHalo;
        pixels.add((inAllLanes(spot.core) * squared(atLeast(1 - away * perCore, 0)) +
                    inAllLanes(spot.halo) * (squared(atLeast(1 - out, 0)) / (1 + 30 * out))) *
                   pixels.bare());
    });
}

HWY_INLINE void paintForm(const Patch& patch, const decal::Crown& own)
{
    const decal::Crown crown = own;
    giveVeil(patch.scene);
    const Triples light = inAllLanes(crown.shading.light);
    const float perWidth = 1 / crown.halfWidth;
    const float perHeight = 1 / crown.halfHeight;
    const float fine = std::clamp(crown.halfWidth / 9 - 0.5F, 0.0F, 1.0F);
    const auto columnsAt = [&](float y) {
        const float half =
            1 + crown.halfWidth *
                    (crown.isConifer ? std::min(1.1F, 0.75F * (1 - (crown.y - y) * perHeight)) : 1.1F);
        const auto held = [&](float x) {
            return static_cast<int>(std::clamp<float>(x, static_cast<float>(patch.box.left()),
                                                      static_cast<float>(patch.box.right())));
        };
        return std::pair(held(crown.x - half), held(crown.x + half));
    };
    patch.forEach(columnsAt, [&](const Pixels& pixels) {
        const Floats across = (pixels.x - crown.x) * perWidth;
        const Floats up = all((crown.y - pixels.y) * perHeight);
        const Floats boughs =
            sine(0.9 * across - 0.35 * up + 3 * crown.seed) * sine(1.1 * up + 0.3 * across + 5 * crown.seed);
        const Floats leaves = fine > 0 ? sine(2.9 * across + 0.7 * boughs + up) *
                                             sine((crown.isConifer ? 4.3 : 3.1) * up - across) * fine
                                       : all(0);
        const Floats inside =
            crown.isConifer ? (0.52 - 0.52 * up) * (1 + 0.18 * boughs + 0.25 * leaves) - magnitude(across)
                            : 0.5 * (0.85 - squared(across) - squared(up) + 0.2 * boughs + 0.14 * leaves);
        const Floats share =
            saturated(inside * crown.halfWidth + 0.5) * saturated((up + 0.88) * crown.halfHeight + 0.5);
        pixels.cover(share, light * (0.85 + 0.25 * up + 0.2 * boughs + 0.2 * leaves), crown.shading);
    });
}

HWY_INLINE void paintForm(const Patch& patch, const decal::Moon& moon)
{
    const Vec3 sun = Vec3{std::sin(pi * moon.phase), 0, -std::cos(pi * moon.phase)}.rotated(-0.45);
    patch.forEach([&](const Pixels& pixels) {
        const Floats across = (pixels.x - moon.x) / moon.radius;
        const Floats up = all((moon.y - pixels.y) / moon.radius);
        const Floats out = squared(across) + squared(up);
        const Floats seas = atMost(
            atLeast(0.85 + 0.3 * noiseAt(2.1 * across + 7, 2.1 * up + 3) + 0.15 * noiseAt(5 * across, 5 * up),
                    0.62),
            1);
        const Floats day = saturated(5 * (across * sun.x + up * sun.y + root(atLeast(1 - out, 0)) * sun.z) +
                                     0.7 * moon.phase);
        pixels.add(inAllLanes({1.25F, 1.17F, 1}) *
                   (squared(seas) * (squared(day) + 0.003) * saturated((1 - root(out)) * moon.radius + 0.5) *
                    pixels.bare()));
    });
}

/// The relief of a ridge in the columns of one vector, read downward.
class ReliefColumns {
public:
    HWY_INLINE ReliefColumns(const Plane* relief, Floats texels)
        : m_relief(relief), m_index(hn::ConvertTo(intTag, texels)), m_across(texels - hn::Floor(texels))
    {
    }

    HWY_INLINE Floats at(float metres)
    {
        // The texture is mirrored above its top row.
        const auto top = static_cast<float>(m_relief->height() - 2);
        const float row =
            top - std::abs(top - std::clamp(metres / static_cast<float>(reliefTexelMetres), 0.0F, 2 * top));
        const auto below = static_cast<int>(row);
        if (below != m_below) {
            m_upper = below + 1 == m_below ? m_lower : along(below + 1);
            m_lower = along(below);
            m_below = below;
        }
        return m_lower + (m_upper - m_lower) * (row - static_cast<float>(below));
    }

private:
    HWY_INLINE Floats along(int row) const
    {
        const Floats left = hn::GatherIndex(wide, m_relief->row(row), m_index);
        return left + (hn::GatherIndex(wide, m_relief->row(row) + 1, m_index) - left) * m_across;
    }

    const Plane* m_relief;
    hn::Vec<decltype(intTag)> m_index;
    Floats m_across;
    Floats m_lower = all(0);
    Floats m_upper = all(0);
    int m_below = -2;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
