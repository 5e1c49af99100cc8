#include "core/shapes/regions.h"

#include <algorithm>

namespace kamuro {
namespace {

// These are fractions of the picture's longer side.
constexpr double hairline = 0.014;
constexpr double widestLine = 0.1;
constexpr double widestBlend = 0.005;
// The widest place of a line, as a multiple of its mean width.
constexpr double evenStroke = 1.6;
constexpr double unevenLetter = 2.6;

Region regionFrom(QPoint start, const QImage& image, const InkMap& map, std::vector<bool>& taken)
{
    Region region{map.at(start), {start}};
    taken[map.indexOf(start)] = true;
    for (std::size_t next = 0; next < region.pixels.size(); ++next) {
        const QPoint pixel = region.pixels[next];
        region.purest =
            std::min(region.purest, distanceBetween({image.pixel(pixel)}, map.inks()[region.ink - 1]));
        for (const QPoint side : pixelSides) {
            const int beside = map.at(pixel + side);
            region.edge += beside != region.ink ? 1 : 0;
            region.sharedEdge += beside != region.ink && beside != 0 ? 1 : 0;
            // The pixels of a slanted hairline touch only at their corners.
            for (const QPoint other : {pixel + side, pixel + side + QPoint(side.y(), -side.x())}) {
                if (map.at(other) == region.ink && !taken[map.indexOf(other)]) {
                    taken[map.indexOf(other)] = true;
                    region.pixels.push_back(other);
                }
            }
        }
    }
    return region;
}

/// Whether a disc whose diameter is `times` the region's mean width fits inside the region.
bool hasBulge(const Region& region, const InkMap& map, double times)
{
    const int reach = qRound(times / 2 * region.width()) + 2;
    return std::ranges::any_of(region.pixels, [&](QPoint pixel) {
        return std::ranges::all_of(pixelSides, [&](QPoint side) {
            for (int step = reach; step > 0; --step) {
                const QPoint slant = side + QPoint(side.y(), -side.x());
                if (map.at(pixel + side * step) != region.ink ||
                    map.at(pixel + slant * (0.7 * step)) != region.ink)
                    return false;
            }
            return true;
        });
    });
}

bool isThinLine(const Region& region, const InkMap& map, int side)
{
    const bool standsAlone = region.sharedEdge < region.edge / 10;
    const bool isThin = (region.width() < hairline * side && region.slenderness() > 14) ||
                        (standsAlone && region.width() < widestLine * side && region.slenderness() > 20);
    return isThin && !hasBulge(region, map, evenStroke);
}

} // namespace

std::vector<Region> regionsOf(const QImage& image, const InkMap& map)
{
    std::vector<Region> regions;
    std::vector<bool> taken(map.indexOf({0, image.height()}));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (map.at({x, y}) != 0 && !taken[map.indexOf({x, y})])
                regions.push_back(regionFrom({x, y}, image, map, taken));
        }
    }
    return regions;
}

void markLines(std::vector<Region>& regions, const InkMap& map, int side)
{
    std::vector<double> widest(map.inks().size() + 1);
    for (Region& region : regions) {
        region.isLine = isThinLine(region, map, side);
        if (region.isLine)
            widest[region.ink] = std::max(widest[region.ink], region.width());
    }
    // Short letters count as lines if long ones of the same ink do. A disc has a slenderness of 3.5.
    for (Region& region : regions)
        region.isLine = region.isLine || (region.width() < 1.4 * widest[region.ink] &&
                                          region.slenderness() > 4.5 && !hasBulge(region, map, unevenLetter));
}

bool isBlend(const Region& region, int side)
{
    constexpr double pure = 30;
    return region.sharedEdge > region.edge / 4 && region.width() < widestBlend * side &&
           (region.purest > pure || region.width() < 1.8);
}

} // namespace kamuro
