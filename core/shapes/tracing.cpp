#include "core/shapes/tracing.h"

#include "core/shapes/paths.h"
#include "core/shapes/skeleton.h"
#include "core/shapes/stipple.h"
#include <QPolygon>
#include <algorithm>

namespace kamuro {
namespace {

constexpr std::array<QPoint, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
// These are fractions of the picture's longer side.
constexpr double hairline = 0.014;
constexpr double widestLine = 0.1;
constexpr double largestDot = 0.025;
/// An emblem, such as a star on a flag, keeps its size, and the field that it lies on has no hole for it.
constexpr double largestEmblem = 0.1;
/// Colours that touch draw back by this, so that each has a line of stars of its own.
constexpr double inset = 0.005;
constexpr double shortestEdge = 0.025;

/// Pixels of one ink that hang together.
struct Region {
    int ink = 0;
    std::vector<QPoint> pixels;
    int edge = 0;       ///< The sides of its pixels that are on its border.
    int sharedEdge = 0; ///< Those that touch another ink.
    bool isLine = false;
    double purest = HUGE_VAL; ///< How near its best pixel comes to its ink.

    /// As if it were a line. Steps make a slanted border count longer than it is.
    double width() const { return 2.4 * static_cast<double>(pixels.size()) / edge; }
    double slenderness() const { return static_cast<double>(pixels.size()) / (width() * width()); }
};

Region regionFrom(QPoint start, const QImage& image, const InkMap& map, std::vector<bool>& taken)
{
    Region region{map.at(start), {start}};
    taken[map.indexOf(start)] = true;
    for (std::size_t next = 0; next < region.pixels.size(); ++next) {
        const QPoint pixel = region.pixels[next];
        region.purest =
            std::min(region.purest, distanceBetween({image.pixel(pixel)}, map.inks()[region.ink - 1]));
        for (const QPoint side : sides) {
            const int beside = map.at(pixel + side);
            region.edge += beside != region.ink ? 1 : 0;
            region.sharedEdge += beside != region.ink && beside != 0 ? 1 : 0;
            // A slanted hairline hangs together only by its corners.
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

/// Whether a square that is much wider than the region's mean width fits into it.
bool hasBulge(const Region& region, const InkMap& map)
{
    const int reach = qRound(1.3 * region.width()) + 2;
    return std::ranges::any_of(region.pixels, [&](QPoint pixel) {
        return std::ranges::all_of(sides, [&](QPoint side) {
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
    return isThin && !hasBulge(region, map);
}

/// The short letters of a word go with its long ones.
void markLines(std::vector<Region>& regions, const InkMap& map, int side)
{
    std::vector<double> widest(map.inks().size() + 1);
    for (Region& region : regions) {
        region.isLine = isThinLine(region, map, side);
        if (region.isLine)
            widest[region.ink] = std::max(widest[region.ink], region.width());
    }
    for (Region& region : regions)
        region.isLine = region.isLine || (region.width() < 1.4 * widest[region.ink] &&
                                          region.slenderness() > 3 && !hasBulge(region, map));
}

/// The blend along the border of two inks may be nearest to a third.
bool isBlend(const Region& region, int side)
{
    constexpr double pure = 30;
    return region.sharedEdge > region.edge / 4 && region.width() < inset * side &&
           (region.purest > pure || region.width() < 1.8);
}

/// Leaves the pixels that are `kept`.
void drawBack(InkMap& map, int pixels, const std::vector<bool>& kept)
{
    const InkMap whole = map;
    for (int y = 0; y < map.size().height(); ++y) {
        for (int x = 0; x < map.size().width(); ++x) {
            if (kept[map.indexOf({x, y})])
                continue;
            const auto isOther = [&, own = whole.at({x, y})](QPoint step) {
                const int ink = whole.at(QPoint(x, y) + step);
                return ink != 0 && ink != own;
            };
            if (std::ranges::any_of(sides, [&](QPoint side) {
                    return isOther(side * pixels) ||
                           isOther((side + QPoint(side.y(), -side.x())) * (0.7 * pixels));
                }))
                map.clear({x, y});
        }
    }
}

/// Walks once round a region from the top edge of `start`, with the region on the right hand,
/// through the middles of its pixels' edges. It notes each top edge that it passes.
Contour walkRound(const InkMap& map, QPoint start, std::vector<bool>& passed)
{
    const int ink = map.at(start);
    Contour contour;
    QPoint pixel = start;
    QPoint ahead(1, 0);
    do {
        const QPoint outward(ahead.y(), -ahead.x());
        if (outward.y() < 0)
            passed[map.indexOf(pixel)] = true;
        contour.points.push_back({pixel.x() + 0.5 * outward.x(), -(pixel.y() + 0.5 * outward.y())});
        if (map.at(pixel + ahead + outward) == ink) {
            pixel += ahead + outward;
            ahead = outward;
        } else if (map.at(pixel + ahead) == ink) {
            pixel += ahead;
        } else {
            ahead = -outward;
        }
    } while (pixel != start || ahead != QPoint(1, 0));
    contour.points.push_back(contour.points.front());
    return contour;
}

/// It is negative for a hole.
double areaIn(const Contour& contour)
{
    double area = 0;
    for (std::size_t index = 1; index < contour.points.size(); ++index)
        area -= contour.points[index - 1].cross(contour.points[index]).z / 2;
    return area;
}

class Tracer {
public:
    Tracer(const QImage& image, const InkMap& map, bool hasBackground)
        : m_image(image), m_map(map), m_side(std::max(image.width(), image.height())),
          m_hasBackground(hasBackground), m_isEmblem(map.indexOf({0, image.height()}))
    {
    }

    form::Picture run()
    {
        const double touching = takeLines();
        drawBack(m_map, std::max(2, qRound(inset * m_side)), m_isEmblem);
        takeAreas();
        return {.filled = touching > 0.15, .outline = m_outline};
    }

private:
    std::optional<Rgb> colorOf(int ink) const
    {
        constexpr int dark = 70;
        // In a picture that fills its frame, as a flag does, black is a field among others.
        constexpr Rgb darkField{0x484848};
        const Rgb color = m_map.inks()[ink - 1];
        if (color.color().value() >= dark)
            return Rgb::of(flameOf(color).color().darker(qRound(100 / std::sqrt(color.color().valueF()))));
        return m_hasBackground ? std::nullopt : std::optional(darkField);
    }

    void noteEmblem(const Region& region)
    {
        const QRect bounds =
            QPolygon(QList<QPoint>(region.pixels.begin(), region.pixels.end())).boundingRect();
        if (std::max(bounds.width(), bounds.height()) > largestEmblem * m_side)
            return;
        for (const QPoint pixel : region.pixels)
            m_isEmblem[m_map.indexOf(pixel)] = true;
    }

    /// Gives the share of the other regions' borders that touch another ink.
    double takeLines()
    {
        double edge = 1;
        double sharedEdge = 0;
        const InkMap whole = m_map;
        std::vector<Region> regions = regionsOf(m_image, whole);
        markLines(regions, whole, m_side);
        for (const Region& region : regions) {
            if (!isBlend(region, m_side) && !region.isLine) {
                edge += region.edge;
                sharedEdge += region.sharedEdge;
                noteEmblem(region);
                continue;
            }
            for (const QPoint pixel : region.pixels)
                m_map.clear(pixel);
            if (isBlend(region, m_side) || region.edge < 2 * shortestEdge * m_side)
                continue;
            for (const Contour& line : skeletonOf(region.pixels, region.width()))
                m_outline.append({line.points, colorOf(region.ink)});
        }
        return sharedEdge / edge;
    }

    void takeAreas()
    {
        std::vector<bool> passed(m_map.indexOf({0, m_image.height()}));
        Outline emblems;
        Outline holes;
        for (int y = 0; y < m_image.height(); ++y) {
            for (int x = 0; x < m_image.width(); ++x) {
                const int ink = m_map.at({x, y});
                if (ink == 0 || m_map.at({x, y - 1}) == ink || passed[m_map.indexOf({x, y})])
                    continue;
                Contour contour = walkRound(m_map, {x, y}, passed);
                contour.color = colorOf(ink);
                const double area = areaIn(contour);
                // Specks are noise, and slivers what drawing back has left.
                if (contour.length() < shortestEdge * m_side || std::abs(area) < 0.9 * contour.length())
                    continue;
                if (area > 0 && sizeOf({contour}) < largestDot * m_side)
                    contour.points = {boxOf({contour}).middle()};
                if (m_isEmblem[m_map.indexOf({x, y})])
                    emblems.append(simplified(contour, 1.2));
                else
                    (area < 0 ? holes : m_outline).append(simplified(contour, 1.2));
            }
        }
        holes.removeIf([&](const Contour& hole) {
            const QRectF bounds = boundsOf({hole});
            return sizeOf({hole}) < (largestEmblem + 2 * inset) * m_side &&
                   std::ranges::any_of(
                       emblems,
                       [&](const Contour& emblem) {
                           return emblem.color != hole.color &&
                                  bounds.contains(emblem.points.front().x, emblem.points.front().y);
                       });
        });
        m_outline += emblems;
        m_outline += holes;
    }

    const QImage& m_image;
    InkMap m_map;
    int m_side;
    bool m_hasBackground;
    std::vector<bool> m_isEmblem; ///< For each pixel.
    Outline m_outline;
};

} // namespace

form::Picture traceImage(const QImage& image, Paper paper)
{
    constexpr qsizetype mostPoints = 20'000;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    const InkMap map(pixels, paper);
    if (map.inks().isEmpty())
        return {};
    const std::array corners{pixels.rect().topLeft(), pixels.rect().topRight(), pixels.rect().bottomLeft(),
                             pixels.rect().bottomRight()};
    const bool hasBackground =
        std::ranges::any_of(corners, [&](QPoint corner) { return map.at(corner) == 0; });
    form::Picture picture =
        map.isFlat() ? Tracer(pixels, map, hasBackground || map.inks().size() == 1).run() : form::Picture();
    if (!map.isFlat() || pointsIn(picture.outline) > mostPoints)
        picture = {.outline = stippleOf(pixels, paper)};
    picture.outline = rounded(unitSized(centred(picture.outline)));
    return picture;
}

} // namespace kamuro
