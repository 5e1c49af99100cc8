// The land and the water.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_GROUND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_GROUND_INL_H
#undef KAMURO_GROUND_INL_H
#else
#define KAMURO_GROUND_INL_H
#endif

#include "core/base/rng.h"
#include "core/base/simd/noise-inl.h"
#include "core/base/simd/numbers-inl.h"
#include "core/render/scenery/scenery_kernels.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

constexpr double bayRadius = 1900;
constexpr double bayMiddle = 1330; ///< Toward the audience.

/// The bay is open toward the audience, so that a camera is over water however far back it stands.
template <class Number>
HWY_INLINE Number shoreDistanceOf(Number x, Number z)
{
    const Number bends = 55 * sine(x / 1500 + 0.62 + 0.2 * sine(z / 900)) + 45 * sine(z / 1150 + 0.1) +
                         9 * sine(x / 230 + z / 310);
    const Number inBay = bayRadius - root(squared(x) + squared(z - bayMiddle));
    const Number inMouth = 300 + 0.06 * z - magnitude(x) - atLeast(bayMiddle - z, 0);
    return inBay + atLeast(inMouth - inBay, 0) + bends;
}

/// Noise on the ground with features about `metres` wide. It changes smoothly with that size.
class Grain {
public:
    Grain(double metres, double drift) : m_drift(drift)
    {
        const double octave = std::log2(metres);
        const double coarser = octave - std::floor(octave);
        const auto finer = static_cast<int>(std::floor(octave));
        const double strength = 1 / std::hypot(coarser, 1 - coarser);
        // Even and odd octaves lie at an angle to each other, and drift opposite ways.
        const std::size_t first = finer % 2 == 0 ? 0 : 1;
        m_perMetre[first] = std::ldexp(1, -finer);
        m_perMetre[1 - first] = std::ldexp(1, -finer - 1);
        m_weights[first] = (1 - coarser) * strength;
        m_weights[1 - first] = coarser * strength;
    }

    HWY_INLINE Floats at(Floats x, Floats z) const
    {
        return noiseAt((0.95 * x + 0.3 * z) * m_perMetre[0], (0.95 * z - 0.3 * x) * m_perMetre[0] + m_drift) *
                   m_weights[0] +
               noiseAt((0.93 * x - 0.37 * z) * m_perMetre[1],
                       (0.93 * z + 0.37 * x) * m_perMetre[1] - m_drift) *
                   m_weights[1];
    }

private:
    double m_drift;
    std::array<double, 2> m_perMetre{};
    std::array<double, 2> m_weights{};
};

HWY_INLINE Triples inAllLanes(Light light)
{
    return {all(light.red), all(light.green), all(light.blue)};
}

/// One row of the picture where it meets the ground.
class GroundRow {
public:
    GroundRow(const Ground& ground, int y) : m_ground(ground), m_y(y), m_grain(1, 0), m_waves(1, 0)
    {
        const Camera& camera = *ground.camera;
        const Vec3 ray = camera.rayAt({tile::reduction / 2.0, y + 0.5});
        const double height = std::max(camera.eye.y, lowestEye);
        const double depth = std::min(farthest, height / std::max(-ray.y, 1e-9));
        m_first = camera.eye + ray * depth;
        m_step = camera.right * (depth * tile::reduction / camera.focal);
        m_metresInRow = std::max(depth * depth / (height * camera.focal), depth / camera.focal);
        m_mist = ground.night.mistAt(depth);
        const double finest =
            std::max(m_metresInRow * 2.6 * std::max(ground.pictureSize, 0.7), 2.2 * m_step.length());
        m_grain = Grain(std::max(finest, finestGrass), 0);
        m_waves = Grain(std::max(finest, finestWave), wavesASecond * ground.time);
        if (!ground.hasWater)
            return;
        m_sky = ground.mirroredSky[y];
        // The distance from the shore changes at most this much faster than the place.
        constexpr double steepestShore = 1.7;
        const double halfRow = camera.size.width() / 2.0 / tile::reduction;
        const Vec3 middle = m_first + m_step * halfRow;
        m_isOpenWater =
            shoreDistanceOf(middle.x, middle.z) - steepestShore * halfRow * m_step.length() > offshoreMetres;

        // Glitter is too fine to project, so it is drawn in screen space, as cross-faded lines of noise.
        const double line =
            y / (glitterRows * std::max(ground.pictureSize, 0.7)) + glittersASecond * ground.time;
        for (const int next : {0, 1})
            m_glitter[next] =
                ground.glitter.data() +
                Rng(static_cast<qint64>(std::floor(line)) + next).bits() % (ground.glitter.size() / 2);
        m_nextGlitter = static_cast<float>(smoothed(line - std::floor(line)));
        for (std::size_t channel = 0; channel < 3; ++channel)
            m_mirrored[channel] = (*ground.mirrored)[channel].row(y / tile::reduction);
    }

    /// Returns true if the ground there reflects the fireworks' light.
    HWY_INLINE bool shade(int column, GroundBand& band) const
    {
        const Floats number = hn::Iota(wide, 0) + column;
        const Floats x = number * m_step.x + m_first.x;
        const Floats z = number * m_step.z + m_first.z;
        const Floats fromSite = squared(x - m_ground.night.site.x) + squared(z);
        const Floats out = m_isOpenWater ? all(1e9) : m_ground.hasWater ? shoreDistanceOf(x, z) : all(-1e9);
        const Floats wet = saturated(out / (m_metresInRow + m_step.length()) + 0.5);
        Triples light{all(0), all(0), all(0)};
        Floats reflectance = all(0);
        if (!hn::AllTrue(wide, wet == all(1))) {
            const Floats albedo =
                landAlbedo * atLeast(1 + 0.3 * m_grain.at(x, z) + parcelAt(x, z), 0.1) * (1 - wet);
            const Floats reached = 1 / (1 + fromSite / (siteLightMetres * siteLightMetres));
            light = (inAllLanes(m_ground.night.ambient * grassColour) +
                     inAllLanes(m_ground.siteLight * grassColour) * (0.05 + 0.6 * reached)) *
                    albedo;
            reflectance = albedo * atLeast(squared(reached) - 0.1, 0) * landCatch;
            if (m_ground.hasStreets)
                light = light + inAllLanes(streetLight) * (streetsAt(x, z) * saturated(out / -60));
        }
        if (!hn::AllTrue(wide, wet == all(0)))
            light = light + waterAt(column, x, z, out) * wet;
        light = light.towards(m_ground.night.mist, all(m_mist));
        const int row = m_y % tile::height;
        hn::StoreU(light.x, wide, band[0].row(row) + column);
        hn::StoreU(light.y, wide, band[1].row(row) + column);
        hn::StoreU(light.z, wide, band[2].row(row) + column);
        hn::StoreU(reflectance, wide, band[3].row(row) + column);
        return !hn::AllTrue(wide, reflectance == all(0));
    }

private:
    static constexpr double lowestEye = 0.3;
    static constexpr double farthest = 200'000;

    static constexpr double finestGrass = 0.06;
    static constexpr double finestWave = 0.9;
    static constexpr double wavesASecond = 0.45;
    static constexpr double glitterRows = 1.7;
    static constexpr double glittersASecond = 1.6;
    static constexpr double offshoreMetres = 300;
    static constexpr double landAlbedo = 0.3;
    static constexpr double landCatch = 0.8;
    static constexpr Light grassColour{0.8F, 1, 0.6F};
    static constexpr Light streetLight{0.16F, 0.07F, 0.018F};

    /// How much paler or darker each field is than the others.
    HWY_INLINE Floats parcelAt(Floats x, Floats z) const
    {
        const Floats row = (0.96 * z - 0.28 * x) / 190;
        const Floats column = (0.96 * x + 0.28 * z) / 260 + 0.37 * hn::Floor(row);
        const Floats random = unitsOf(hashed(cellOf(hn::Floor(column) + 977 * hn::Floor(row)))).x;
        const Floats inside =
            0.5 - hn::Max(magnitude(offWhole(row + 0.5)), magnitude(offWhole(column + 0.5)));
        return (random - 0.5) * saturated(inside * (190 / (4 + 2 * m_metresInRow)));
    }

    HWY_INLINE Floats streetsAt(Floats x, Floats z) const
    {
        constexpr double usualWidth = 0.08;
        const double width = std::min(
            0.5, std::max(usualWidth, 1.5 * std::max(m_metresInRow, m_step.length()) / streetSpacingMetres));
        const auto near = [&](Floats metres) {
            return atLeast(1 - magnitude(offWhole(metres / streetSpacingMetres)) / width, 0) *
                   (usualWidth / width);
        };
        const Floats lines = near(x * std::cos(cityTurn) - z * std::sin(cityTurn)) +
                             near(x * std::sin(cityTurn) + z * std::cos(cityTurn));
        return (0.02 + lines) * squared(0.62 + 0.55 * noiseAt(x / 310, z / 310)) /
               (1 + (squared(x) + squared(z)) / 2e7);
    }

    HWY_INLINE Triples waterAt(int column, Floats x, Floats z, Floats out) const
    {
        const Floats wave = m_waves.at(x, z);
        const Floats first = hn::LoadU(wide, m_glitter[0] + column);
        const Floats glitter = first + (hn::LoadU(wide, m_glitter[1] + column) - first) * m_nextGlitter;
        const Floats tilt = (0.36 * wave + 0.55 * glitter) * m_ground.crispness;
        const Floats ripple = squared(atLeast(1 + tilt, 0));
        const Floats sway = atMost(atLeast(1.8 * wave * m_ground.crispness, -1), 1);
        const Floats side = 0.2 + 0.25 * magnitude(sway);
        const auto mirrored = [&](std::size_t channel) {
            const auto at = [&](int shift) { return hn::LoadU(wide, m_mirrored[channel] + column + shift); };
            return atLeast(at(0) + (at(-1) * (1 - sway) + at(1) * (1 + sway) - 2 * at(0)) * side, 0);
        };
        // Near the shore it mirrors the land, and less of the sky.
        const Floats openness = 0.45 + 0.55 * saturated(out / offshoreMetres);
        return Triples{mirrored(0), mirrored(1), mirrored(2)} * ripple +
               inAllLanes(m_sky) * (openness * (1 + 0.45 * tilt));
    }

    Ground m_ground; ///< A copy, so that the compiler knows that shading does not change it.
    int m_y;
    Vec3 m_first;
    Vec3 m_step;
    double m_metresInRow = 0;
    double m_mist = 0;
    Grain m_grain;
    Grain m_waves;
    bool m_isOpenWater = false;
    std::array<const float*, 2> m_glitter{};
    float m_nextGlitter = 0;
    Light m_sky;
    std::array<const float*, 3> m_mirrored{};
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
