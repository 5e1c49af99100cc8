#include "core/render/light/point_kernels.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/light/point_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/chosen_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr int fractions = 1 << PointSplat::fractionBits;
constexpr int channelLevels = 1 << PointSplat::channelBits;
constexpr int floatBias = 127;
constexpr int floatFractionBits = 23;

HWY_INLINE Ints whole(int value)
{
    return hn::Set(intTag, value);
}

/// The remainder by a power of two.
HWY_INLINE Ints below(Ints value, int limit)
{
    return hn::And(value, whole(limit - 1));
}

HWY_INLINE Floats twoToThe(Ints power)
{
    return hn::BitCast(wide, hn::ShiftLeft<floatFractionBits>(power + whole(floatBias)));
}

HWY_INLINE Ints packed(const Triples& light)
{
    constexpr double brightest = 65'000;
    constexpr int smallestPower = PointSplat::channelBits - 1 - PointSplat::exponentBias;
    const auto held = [](Floats channel) { return atMost(atLeast(channel, 0), brightest); };
    const Triples own{held(light.x), held(light.y), held(light.z)};
    // A little more, so that no channel is rounded up past its bits.
    const Floats largest = hn::Max(hn::Max(own.x, own.y), own.z) * (1 + 1.0 / channelLevels);
    const Ints exponent = hn::Max(hn::ShiftRight<floatFractionBits>(hn::BitCast(intTag, largest)) -
                                      whole(floatBias + smallestPower),
                                  whole(0));
    const Triples levels = own * twoToThe(whole(PointSplat::exponentBias) - exponent);
    return hn::NearestInt(levels.x) + hn::ShiftLeft<PointSplat::channelBits>(hn::NearestInt(levels.y)) +
           hn::ShiftLeft<2 * PointSplat::channelBits>(hn::NearestInt(levels.z)) +
           hn::ShiftLeft<3 * PointSplat::channelBits>(exponent);
}

HWY_INLINE Triples unpacked(Ints light, float gain)
{
    const Ints exponent =
        hn::BitCast(intTag, hn::ShiftRight<3 * PointSplat::channelBits>(hn::BitCast(bitsTag, light)));
    const auto levelOf = [](Ints low) { return hn::ConvertTo(wide, below(low, channelLevels)); };
    return Triples{levelOf(light), levelOf(hn::ShiftRight<PointSplat::channelBits>(light)),
                   levelOf(hn::ShiftRight<2 * PointSplat::channelBits>(light))} *
           (twoToThe(exponent - whole(PointSplat::exponentBias)) * gain);
}

HWY_INLINE void put(TiledPoints& points, int index, Ints tile, Ints place, Ints light)
{
    hn::StoreU(tile, intTag, &points.tiles[index]);
    hn::StoreU(place, intTag, &points.places[index]);
    hn::StoreU(light, intTag, &points.lights[index]);
}

/// Copies the points that cross a tile's edge to the tile `tiles` further on, with their offset reduced by
/// `pixels`, which puts them in that tile's margin.
template <class Crosses>
HWY_INLINE void passOn(TiledPoints& points, int tiles, int pixels, const Crosses& crosses)
{
    const int count = points.count;
    for (int index = 0; index < count; index += wideFloats) {
        const Ints tile = hn::LoadU(intTag, &points.tiles[index]);
        const Ints place = hn::LoadU(intTag, &points.places[index]);
        const ChosenLanes edge(
            hn::And(crosses(hn::ConvertTo(wide, below(place, 1 << PointSplat::cornerBits))),
                    hn::FirstN(wide, count - index)));
        put(points, points.count, edge.of(tile + whole(tiles)), edge.of(place - whole(pixels)),
            edge.of(hn::LoadU(intTag, &points.lights[index])));
        points.count += edge.count();
    }
}

/// A run of unpacked points.
struct alignas(64) OpenPoints {
    static constexpr int most = 64;

    std::array<std::array<float, 4>, most> lights;
    std::array<float, most> x, y;
    std::array<std::int32_t, most> corners; ///< In floats.
};

HWY_INLINE void open(const PointSplat* points, float gain, int index, OpenPoints& out)
{
    const auto* words = reinterpret_cast<const std::int32_t*>(points);
    const Ints first = hn::LoadU(intTag, words);
    const Ints second = hn::LoadU(intTag, words + wideFloats);
    const Ints place = hn::ConcatEven(intTag, second, first);
    const Triples light = unpacked(hn::ConcatOdd(intTag, second, first), gain);
    hn::StoreInterleaved4(light.x, light.y, light.z, all(0), wide, out.lights[index].data());

    const auto fractionOf = [](Ints low) { return hn::ConvertTo(wide, below(low, fractions)) / fractions; };
    hn::Store(fractionOf(hn::ShiftRight<PointSplat::cornerBits>(place)), wide, &out.x[index]);
    hn::Store(fractionOf(hn::ShiftRight<PointSplat::cornerBits + PointSplat::fractionBits>(place)), wide,
              &out.y[index]);
    hn::Store(hn::ShiftLeft<2>(below(place, 1 << PointSplat::cornerBits)), intTag, &out.corners[index]);
}

} // namespace

HWY_FLATTEN void tilePointsInLanes(const LoosePoints& loose, int columns, TiledPoints& points)
{
    constexpr int widthBits = std::countr_zero<unsigned>(tile::width);
    constexpr int heightBits = std::countr_zero<unsigned>(tile::height);
    points.count = loose.count;
    for (int index = 0; index < points.count; index += wideFloats) {
        const auto own = [index](const LoosePoints::Numbers& numbers) {
            return hn::LoadU(wide, &numbers[index]);
        };
        const Ints x = hn::ConvertTo(intTag, own(loose.x) * fractions);
        const Ints y = hn::ConvertTo(intTag, own(loose.y) * fractions);
        const Ints column = below(hn::ShiftRight<PointSplat::fractionBits>(x), tile::width);
        const Ints row = below(hn::ShiftRight<PointSplat::fractionBits>(y), tile::height);
        put(points, index,
            hn::ShiftRight<PointSplat::fractionBits + heightBits>(y) * whole(columns) +
                hn::ShiftRight<PointSplat::fractionBits + widthBits>(x),
            (row + whole(tile::margin)) * whole(tile::stride) + column +
                hn::ShiftLeft<PointSplat::cornerBits>(below(x, fractions)) +
                hn::ShiftLeft<PointSplat::cornerBits + PointSplat::fractionBits>(below(y, fractions)),
            packed({own(loose.red), own(loose.green), own(loose.blue)}));
    }
    passOn(points, columns, tile::height * tile::stride,
           [](Floats corner) { return corner >= all((tile::margin + tile::height - 1) * tile::stride); });
    passOn(points, 1, tile::width, [](Floats corner) {
        return magnitude(offWhole((corner - (tile::width - 1)) / tile::stride)) < all(0.5 / tile::stride);
    });
}

HWY_FLATTEN void drawPointsInLanes(std::span<const PointSplat> points, float gain, float* pixels)
{
    // The horizontal weights of a point's two pixels are atZero + slopes · x.
    static constexpr std::array<float, 8> atZero{1, 1, 1, 1, 0, 0, 0, 0};
    static constexpr std::array<float, 8> slopes{-1, -1, -1, -1, 1, 1, 1, 1};
    constexpr hn::CappedTag<float, 8> pair;
    float* const origin = pixels - tile::marginFloats;
    // NOLINTNEXTLINE(*-member-init): clearing it would cost as much as filling it.
    OpenPoints run;
    for (std::size_t first = 0; first < points.size(); first += OpenPoints::most) {
        const int count = static_cast<int>(std::min<std::size_t>(OpenPoints::most, points.size() - first));
        const int wholeVectors = count - count % static_cast<int>(wideFloats);
        for (int index = 0; index < wholeVectors; index += wideFloats)
            open(&points[first + index], gain, index, run);
        if (wholeVectors < count) {
            std::array<PointSplat, wideFloats> rest{};
            std::ranges::copy(points.last(count - wholeVectors), rest.begin());
            open(rest.data(), gain, wholeVectors, run);
        }
        for (int index = 0; index < count; ++index) {
            const auto light = hn::LoadDup128(pair, run.lights[index].data());
            HWY_UNROLL(2)
            for (std::size_t part = 0; part < 8; part += hn::MaxLanes(pair)) {
                const auto column =
                    light * hn::MulAdd(hn::Set(pair, run.x[index]), hn::LoadU(pair, &slopes[part]),
                                       hn::LoadU(pair, &atZero[part]));
                const auto lower = column * hn::Set(pair, run.y[index]);
                float* at = origin + run.corners[index] + part;
                hn::StoreU(hn::LoadU(pair, at) + (column - lower), pair, at);
                hn::StoreU(hn::LoadU(pair, at + tile::rowFloats) + lower, pair, at + tile::rowFloats);
            }
        }
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(tilePointsInLanes);
HWY_EXPORT(drawPointsInLanes);

void tilePoints(const LoosePoints& loose, int columns, TiledPoints& points)
{
    HWY_DYNAMIC_DISPATCH(tilePointsInLanes)(loose, columns, points);
}

void drawPoints(std::span<const PointSplat> points, float gain, float* pixels)
{
    HWY_DYNAMIC_DISPATCH(drawPointsInLanes)(points, gain, pixels);
}

} // namespace kamuro
#endif
