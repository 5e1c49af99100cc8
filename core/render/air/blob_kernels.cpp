#include "core/render/air/blob_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/air/blob_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/chosen_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr int stripRows = BlobBins::stripRows;
/// The points of so many rows before a strip's own reach into it too.
constexpr int rowsBefore = 3;

/// A strip's memory has four floats a pixel, and spare pixels on both sides of a row.
HWY_INLINE int rowFloatsOf(const BlobBins& bins)
{
    return 4 * ((bins.size.width() + 15) / 16 * 16 + 4);
}

HWY_INLINE Floats wholeOf(Floats positive)
{
    return hn::ConvertTo(wide, hn::ConvertTo(intTag, positive));
}

/// Points with the index of the list that each goes to.
struct ListedPoints {
    static constexpr int most = 4 * LooseBlobs::most + 16;

    std::array<std::int32_t, most> lists;
    std::array<BlobPoint, most> points;
    int count;

    HWY_INLINE void add(Mask mask, Floats list, Floats corner, const std::array<Ints, 3>& words)
    {
        const ChosenLanes chosen(mask);
        hn::StoreU(hn::ConvertTo(intTag, chosen.of(list)), intTag, &lists[count]);
        hn::StoreInterleaved4(hn::ConvertTo(intTag, chosen.of(corner)), chosen.of(words[0]),
                              chosen.of(words[1]), chosen.of(words[2]), intTag, &points[count].corner);
        count += chosen.count();
    }
};

/// Two numbers as bfloat16, the first in the lower half.
HWY_INLINE Ints pairOf(Floats first, Floats second)
{
    const auto rounded = [](Floats value) { return hn::BitCast(bitsTag, value) + hn::Set(bitsTag, 0x8000); };
    return hn::BitCast(intTag, hn::Or(hn::ShiftRight<16>(rounded(first)),
                                      hn::And(rounded(second), hn::Set(bitsTag, 0xffff0000))));
}

HWY_FLATTEN void sortBlobsInLanes(LooseBlobs& blobs, BlobBins& bins)
{
    // The standard deviation of a point in a level, in its pixels.
    constexpr double pointSigma = 0.85;
    // A point fades out over this many pixels outside its level, so that blobs come into view gradually.
    constexpr double apronPixels = 1.5;
    const int rowFloats = rowFloatsOf(bins);
    // NOLINTNEXTLINE(*-member-init): only a part is used.
    ListedPoints listed;
    listed.count = 0;
    for (int index = 0; index < blobs.count; index += wideFloats) {
        const auto own = [index](const LooseBlobs::Numbers& numbers) {
            return hn::LoadU(wide, &numbers[index]);
        };
        // A float's bits are its logarithm to within 0.09, and exactly so at the powers of two.
        const Floats octaves =
            hn::ConvertTo(wide, hn::BitCast(intTag, own(blobs.sigma) / pointSigma)) / 0x800000 - 127;
        const Floats between = atMost(atLeast(octaves, 0), bins.levels - 1.001);
        for (const int coarser : {0, 1}) {
            const Floats level = wholeOf(between) + coarser;
            const Floats shrink = hn::BitCast(wide, hn::ShiftLeft<23>(hn::ConvertTo(intTag, 127 - level)));
            const Floats x = own(blobs.x) * shrink - 0.5;
            const Floats y = own(blobs.y) * shrink - 0.5;
            const Floats heldX = hn::Min(atLeast(x, 0), hn::Ceil(shrink * bins.size.width()) - 1.001);
            const Floats heldY = hn::Min(atLeast(y, 0), hn::Ceil(shrink * bins.size.height()) - 1.001);
            const Floats share = squared(shrink) * (1 - magnitude(between - level)) *
                                 (1 - (magnitude(x - heldX) + magnitude(y - heldY)) / apronPixels);
            const Mask shown = hn::And(share > all(0), hn::FirstN(wide, blobs.count - index));
            const Floats column = wholeOf(heldX);
            const Floats strip = wholeOf(heldY / stripRows);
            const Floats row = wholeOf(heldY) - strip * stripRows;
            const auto partOf = [](Floats place) {
                return hn::ConvertTo(intTag, (place - wholeOf(place)) * 0x10000);
            };
            const std::array words{partOf(heldX) + hn::ShiftLeft<16>(partOf(heldY)),
                                   pairOf(own(blobs.values[0]) * share, own(blobs.values[1]) * share),
                                   pairOf(own(blobs.values[2]) * share, own(blobs.values[3]) * share)};
            const Floats list = level * bins.indexOf(1, 0) + strip;
            const Floats corner = (row + rowsBefore) * rowFloats + 4 * column;
            listed.add(shown, list, corner, words);
            listed.add(hn::And(shown, row >= all(stripRows - rowsBefore)), list + 1,
                       corner - stripRows * rowFloats, words);
        }
    }
    for (int index = 0; index < listed.count; ++index)
        *bins.lists[listed.lists[index]].extend(bins.chunks) = listed.points[index];
    blobs.count = 0;
}

HWY_INLINE void drawPoints(std::span<const BlobPoint> points, float* pixels, int rowFloats)
{
    const hn::Rebind<std::uint16_t, hn::FixedTag<float, 4>> halves;
    const hn::FixedTag<std::uint32_t, 4> words;
    const hn::FixedTag<float, 4> pixel;
    for (const BlobPoint& point : points) {
        const auto values = hn::BitCast(
            pixel, hn::ShiftLeft<16>(hn::PromoteTo(words, hn::LoadU(halves, point.values.data()))));
        const auto parts = hn::ConvertTo(pixel, hn::PromoteTo(hn::RebindToSigned<decltype(pixel)>(),
                                                              hn::LoadU(halves, &point.right))) *
                           hn::Set(pixel, 0x1p-16F);
        const auto addTo = [right = hn::Broadcast<0>(parts), pixel](float* at, auto sum) {
            hn::StoreU(hn::LoadU(pixel, at) + (sum - sum * right), pixel, at);
            hn::StoreU(hn::LoadU(pixel, at + 4) + sum * right, pixel, at + 4);
        };
        const auto lower = values * hn::Broadcast<1>(parts);
        addTo(pixels + point.corner, values - lower);
        addTo(pixels + point.corner + rowFloats, lower);
    }
}

HWY_FLATTEN Rows drawBlobStripInLanes(std::span<const BlobBins> batches, int level, int strip,
                                      std::span<Plane> planes)
{
    const int width = planes.front().width();
    const int rowFloats = rowFloatsOf(batches.front());
    const int usedFloats = 4 * ((width + 15) / 16 * 16);
    constexpr int heldRows = rowsBefore + stripRows + 1;
    // It is zero between strips. One more row takes the vertical blur.
    thread_local std::vector<float> memory;
    memory.resize(std::max<std::size_t>(memory.size(), (heldRows + 2L) * rowFloats));
    void* start = memory.data();
    std::size_t room = memory.size() * sizeof(float);
    float* const pixels = static_cast<float*>(std::align(64, 1, start, room));
    float* const line = pixels + std::ptrdiff_t{heldRows} * rowFloats;
    for (const BlobBins& bins : batches)
        bins.lists[bins.indexOf(level, strip)].forEachRun(
            [&](std::span<const BlobPoint> points) { drawPoints(points, pixels, rowFloats); });

    const Rows rows{std::max(0, strip * stripRows - 1),
                    std::min(planes.front().height(), (strip + 1) * stripRows - 1)};
    const auto blurred = [](const float* at, std::ptrdiff_t step) {
        return 0.5 * hn::LoadU(wide, at) + 0.25 * (hn::LoadU(wide, at - step) + hn::LoadU(wide, at + step));
    };
    for (int y = rows.first; y < rows.end; ++y) {
        const float* sharp = pixels + std::ptrdiff_t{y - strip * stripRows + rowsBefore} * rowFloats;
        for (std::ptrdiff_t at = 0; at < usedFloats; at += wideFloats)
            hn::Store(blurred(sharp + at, rowFloats), wide, line + at);
        for (std::ptrdiff_t x = 0; x < width; x += wideFloats) {
            const auto part = [&](int which) { return blurred(line + 4 * x + which * wideFloats, 4); };
            const std::array channels = channelsOf({part(0), part(1), part(2), part(3)});
            for (std::size_t channel = 0; channel < planes.size(); ++channel)
                hn::StoreU(channels[channel], wide, planes[channel].row(y) + x);
        }
        for (Plane& plane : planes)
            plane.row(y)[width] = plane.row(y)[width - 1];
    }
    for (int row = 0; row <= heldRows; ++row)
        std::fill_n(pixels + std::ptrdiff_t{row} * rowFloats, usedFloats, 0.0F);
    return rows;
}

} // namespace
} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(sortBlobsInLanes);
HWY_EXPORT(drawBlobStripInLanes);

void sortBlobs(LooseBlobs& blobs, BlobBins& bins)
{
    HWY_DYNAMIC_DISPATCH(sortBlobsInLanes)(blobs, bins);
}

Rows drawBlobStrip(std::span<const BlobBins> batches, int level, int strip, std::span<Plane> planes)
{
    return HWY_DYNAMIC_DISPATCH(drawBlobStripInLanes)(batches, level, strip, planes);
}

} // namespace kamuro
#endif
