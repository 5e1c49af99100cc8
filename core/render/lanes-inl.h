// Arithmetic on a star a lane, and the projection of lanes into dabs. Highway compiles this once
// for each SIMD target, hence the toggling guard.
#if defined(KAMURO_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_LANES_INL_H
#undef KAMURO_LANES_INL_H
#else
#define KAMURO_LANES_INL_H
#endif

#include "core/render/star_kernels.h"

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, blockStars> floatTag;
constexpr hn::CappedTag<std::uint32_t, blockStars> bitsTag;
constexpr hn::CappedTag<std::int32_t, blockStars> intTag;
using Floats = hn::Vec<decltype(floatTag)>;
using Bits = hn::Vec<decltype(bitsTag)>;
using Mask = hn::Mask<decltype(floatTag)>;

HWY_INLINE Floats all(double value)
{
    return hn::Set(floatTag, static_cast<float>(value));
}

HWY_INLINE Floats load(const PerStar<float>& values, int lane)
{
    return hn::LoadU(floatTag, values.data() + lane);
}

HWY_INLINE Floats saturated(Floats value)
{
    return hn::Min(hn::Max(value, all(0)), all(1));
}

HWY_INLINE Floats smoothed(Floats value)
{
    const Floats share = saturated(value);
    return share * share * hn::NegMulAdd(all(2), share, all(3));
}

/// Rises from 0 to 1 and falls back, once for each whole number.
HWY_INLINE Floats wave(Floats phase)
{
    return hn::Abs(phase - hn::Round(phase)) * all(2);
}

HWY_INLINE Bits hashed(Bits bits)
{
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(bitsTag, 0x7feb352dU));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)), hn::Set(bitsTag, 0x846ca68bU));
    return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

/// One of the three numbers in [0, 1) that a hash holds.
template <int Which>
HWY_INLINE Floats unitOf(Bits bits)
{
    const Bits part = hn::And(hn::ShiftRight<10 * Which>(bits), hn::Set(bitsTag, 1023));
    return hn::ConvertTo(floatTag, hn::BitCast(intTag, part)) * all(1.0 / 1024);
}

/// A place, a velocity or a colour in each lane.
struct Triple {
    Floats x, y, z;
};

HWY_INLINE Triple load(const std::array<PerStar<float>, 3>& values, int lane)
{
    return {load(values[0], lane), load(values[1], lane), load(values[2], lane)};
}

HWY_INLINE Triple all(Light light)
{
    return {all(light.red), all(light.green), all(light.blue)};
}

HWY_INLINE Triple scaled(const Triple& a, Floats factor)
{
    return {a.x * factor, a.y * factor, a.z * factor};
}

/// a·factor + b
HWY_INLINE Triple scaledPlus(const Triple& a, Floats factor, const Triple& b)
{
    return {hn::MulAdd(a.x, factor, b.x), hn::MulAdd(a.y, factor, b.y), hn::MulAdd(a.z, factor, b.z)};
}

HWY_INLINE Triple mixed(const Triple& from, const Triple& to, Floats share)
{
    return scaledPlus({to.x - from.x, to.y - from.y, to.z - from.z}, share, from);
}

/// The Bézier between two knots, as a cubic in the share of the way.
struct Stretch {
    Triple start, linear, square, cube;

    HWY_INLINE Stretch(const Knot& from, const Knot& to, int lane, double seconds)
        : start(load(from.place, lane)), linear(scaled(load(from.velocity, lane), all(seconds)))
    {
        const Triple way = scaledPlus(start, all(-1), load(to.place, lane));
        const Triple slopes = scaledPlus(load(to.velocity, lane), all(seconds), linear);
        cube = scaledPlus(way, all(-2), slopes);
        square = scaledPlus(cube, all(-1), scaledPlus(linear, all(-1), way));
    }
    HWY_INLINE Triple place(Floats share) const
    {
        return scaledPlus(scaledPlus(scaledPlus(cube, share, square), share, linear), share, start);
    }
    /// Metres for the whole stretch, not for a second.
    HWY_INLINE Triple pace(Floats share) const
    {
        return scaledPlus(scaledPlus(cube, share * all(1.5), square), share + share, linear);
    }
};

/// Projects lanes of light and sorts the dabs into bins.
class Brush {
public:
    Brush(const Camera& camera, Vec3 ground, DabBins& bins) : m_camera(camera), m_ground(ground), m_bins(bins)
    {
    }

    /// A round light of `radius` metres, smeared over `smear` metres. `peak` is what its middle
    /// would have if it were at rest and large enough to be drawn at its size.
    HWY_INLINE void dab(Mask lit, const Triple& place, Floats smearX, Floats smearY, Floats radius,
                        const Triple& peak)
    {
        const Floats depth = hn::NegMulAdd(place.z + all(m_ground.z), all(1 / m_camera.eye.z), all(1));
        const Floats scale = all(m_camera.scale) / hn::Max(depth, all(nearestDepth));
        const Floats x =
            hn::MulAdd(place.x + all(m_ground.x - m_camera.eye.x), scale, all(m_camera.eyePixel.x()));
        const Floats y = hn::NegMulAdd(place.y - all(m_camera.eye.y), scale, all(m_camera.eyePixel.y()));
        const Floats trueSquare = radius * scale * radius * scale;
        const Floats across = hn::Max(trueSquare, all(smallestDabRadius * smallestDabRadius));
        const Floats dx = smearX * scale;
        const Floats dy = smearY * hn::Neg(scale);
        const Floats wide = hn::MulAdd(dx, dx, across);
        const Floats tall = hn::MulAdd(dy, dy, across);

        const Floats halfWidth = hn::Sqrt(wide);
        const Floats halfHeight = hn::Sqrt(tall);
        const Floats left = hn::Max(hn::Ceil(x - halfWidth - all(0.5)), all(0));
        const Floats top = hn::Max(hn::Ceil(y - halfHeight - all(0.5)), all(0));
        const Floats right = hn::Min(hn::Floor(x + halfWidth - all(0.5)), all(m_camera.size.width() - 1));
        const Floats bottom = hn::Min(hn::Floor(y + halfHeight - all(0.5)), all(m_camera.size.height() - 1));
        // The comparison of x with itself keeps a NaN, which Min and Max drop, out of the picture.
        lit = hn::And(hn::And(lit, x + y == y + x), hn::And(left <= right, top <= bottom));
        if (hn::AllFalse(floatTag, lit))
            return;

        const Floats inverse = all(1) / (across * hn::MulAdd(dy, dy, wide));
        const Triple light = scaled(peak, trueSquare * hn::Sqrt(inverse));
        // Each column is written before it is read, and clearing them would cost as much again.
        alignas(64) std::array<PerStar<float>, 8> shape; // NOLINT(cppcoreguidelines-pro-type-member-init)
        alignas(64) std::array<PerStar<std::int32_t>, 4>
            box; // NOLINT(cppcoreguidelines-pro-type-member-init)
        hn::Store(light.x, floatTag, shape[0].data());
        hn::Store(light.y, floatTag, shape[1].data());
        hn::Store(light.z, floatTag, shape[2].data());
        hn::Store(x, floatTag, shape[3].data());
        hn::Store(y, floatTag, shape[4].data());
        hn::Store(tall * inverse, floatTag, shape[5].data());
        hn::Store(dx * dy * inverse * all(-2), floatTag, shape[6].data());
        hn::Store(wide * inverse, floatTag, shape[7].data());
        hn::Store(hn::ConvertTo(intTag, left), intTag, box[0].data());
        hn::Store(hn::ConvertTo(intTag, top), intTag, box[1].data());
        hn::Store(hn::ConvertTo(intTag, right), intTag, box[2].data());
        hn::Store(hn::ConvertTo(intTag, bottom), intTag, box[3].data());

        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(floatTag, lit, bytes.data());
        for (unsigned lanes = bytes[0] + 256U * bytes[1]; lanes != 0; lanes &= lanes - 1) {
            const int i = std::countr_zero(lanes);
            m_bins.add({{shape[0][i], shape[1][i], shape[2][i]},
                        shape[3][i],
                        shape[4][i],
                        shape[5][i],
                        shape[6][i],
                        shape[7][i],
                        static_cast<std::int16_t>(box[0][i]),
                        static_cast<std::int16_t>(box[1][i]),
                        static_cast<std::int16_t>(box[2][i]),
                        static_cast<std::int16_t>(box[3][i])});
            ++m_drawn;
        }
    }
    int drawn() const { return m_drawn; }

private:
    Camera m_camera;
    Vec3 m_ground;
    DabBins& m_bins;
    int m_drawn = 0;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
