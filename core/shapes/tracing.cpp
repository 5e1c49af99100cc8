#include "core/shapes/tracing.h"

#include "core/shapes/filling.h"
#include "core/shapes/paths.h"
#include "core/shapes/regions.h"
#include "core/shapes/skeleton.h"
#include "core/shapes/stipple.h"
#include <QPainter>
#include <QPolygon>
#include <algorithm>

namespace kamuro {
namespace {

// These are fractions of the picture's longer side.
constexpr double largestDot = 0.025;
/// A region up to this size, such as a star on a flag, is not inset and cuts no hole in the area around it.
constexpr double largestEmblem = 0.1;
/// Colours that touch are each shrunk by this, so that each has a line of stars of its own.
constexpr double inset = 0.005;
constexpr double shortestEdge = 0.025;
/// A region that is no more slender than this is traced along its edge, and never along its middle.
constexpr double slendernessOfBlob = 6;

/// Clears each pixel within `pixels` of another ink, unless it is marked in `kept`.
void insetTouchingInks(InkMap& map, int pixels, const std::vector<bool>& kept)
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
            if (std::ranges::any_of(pixelSides, [&](QPoint side) {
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

Outline middleLinesOf(const Region& region)
{
    const Outline lines = skeletonOf(region.pixels);
    const QPointF middle = QRectF(region.bounds()).center() - QPointF(0.5, 0.5);
    return lines.isEmpty() ? Outline{{{{middle.x(), -middle.y()}}, {}}} : lines;
}

/// Draws each contour as a line and each dot as a disc, in its colour or else in white.
void strokeAll(QPainter& painter, const Outline& outline, double lineWidth, double dotWidth)
{
    for (const Contour& contour : outline) {
        const bool isDot = contour.points.size() == 1;
        painter.setPen(QPen(contour.color.value_or(Rgb{0xffffff}).color(), isDot ? dotWidth : lineWidth,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (isDot)
            painter.drawPoint(QPointF(contour.points.front().x, contour.points.front().y));
        else
            painter.drawPath(pathOf({contour}));
    }
}

/// Which regions become one line along their middle.
enum class Thinning : std::uint8_t { None, Thin, All };

class Tracer {
public:
    Tracer(const QImage& image, const InkMap& map, bool hasBackground)
        : m_image(image), m_map(map), m_side(std::max(image.width(), image.height())),
          m_hasBackground(hasBackground), m_isEmblem(map.indexOf({0, image.height()}))
    {
    }

    form::Picture run(Thinning thinning)
    {
        std::vector<Region> regions = regionsOf(m_image, m_map);
        if (thinning == Thinning::Thin)
            markLines(regions, m_map, m_side);
        for (Region& region : regions)
            region.isLine =
                region.isLine || (thinning == Thinning::All && region.slenderness() > slendernessOfBlob);
        const double touching = takeLines(regions);
        insetTouchingInks(m_map, std::max(2, qRound(inset * m_side)), m_isEmblem);
        takeAreas();
        takeWhatIsMissing(regions);
        return {.filled = touching > 0.15, .outline = m_outline};
    }

private:
    std::optional<Rgb> colorOf(int ink) const
    {
        constexpr int dark = 70;
        // In a picture without a background, such as a flag, black areas are drawn in dark grey.
        constexpr Rgb darkField{0x484848};
        const Rgb color = m_map.inks()[ink - 1];
        if (color.color().value() >= dark)
            return Rgb::of(
                starColorFor(color).color().darker(qRound(100 / std::sqrt(color.color().valueF()))));
        return m_hasBackground ? std::nullopt : std::optional(darkField);
    }

    void noteEmblem(const Region& region)
    {
        const QRect bounds = region.bounds();
        if (std::max(bounds.width(), bounds.height()) > largestEmblem * m_side)
            return;
        for (const QPoint pixel : region.pixels)
            m_isEmblem[m_map.indexOf(pixel)] = true;
    }

    /// Traces the line regions. Returns the share of the other regions' borders that touch another ink.
    double takeLines(const std::vector<Region>& regions)
    {
        double edge = 1;
        double sharedEdge = 0;

        for (const Region& region : regions) {
            if (!isBlend(region, m_side) && !region.isLine) {
                edge += region.edge;
                sharedEdge += region.sharedEdge;
                noteEmblem(region);
                continue;
            }
            for (const QPoint pixel : region.pixels)
                m_map.clear(pixel);
            if (!isBlend(region, m_side) && region.edge >= 2 * shortestEdge * m_side)
                takeMiddleOf(region);
        }
        return sharedEdge / edge;
    }

    void takeMiddleOf(const Region& region)
    {
        for (const Contour& line : middleLinesOf(region))
            m_outline.append({line.points, colorOf(region.ink)});
    }

    /// Compares the lines with the picture. A part that no line of its own colour comes near gets one, or a
    /// dot.
    void takeWhatIsMissing(const std::vector<Region>& regions)
    {
        constexpr std::size_t leastPixels = 14;
        constexpr double pure = 45;
        const double reach = 2 * (inset * m_side + 2);
        for (int ink = 1; ink <= m_map.inks().size(); ++ink) {
            QImage near(m_image.size(), QImage::Format_Alpha8);
            near.fill(0);
            Outline own = m_outline;
            own.removeIf([&](const Contour& contour) { return contour.color != colorOf(ink); });
            {
                QPainter painter(&near);
                painter.scale(1, -1);
                strokeAll(painter, own, reach, reach);
            }
            const auto isNear = [&](QPoint pixel) { return near.constScanLine(pixel.y())[pixel.x()] > 0; };
            for (const Region& region : regions) {
                if (region.ink == ink && region.pixels.size() >= leastPixels && region.purest < pure &&
                    !isBlend(region, m_side) && std::ranges::none_of(region.pixels, isNear))
                    takeMiddleOf(region);
            }
        }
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
                // Specks are noise, and slivers are left over from insetTouchingInks().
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

bool hasAreas(const Outline& outline)
{
    return std::ranges::any_of(outline, &Contour::closed);
}

form::Picture tracedFlat(const QImage& pixels, const InkMap& map, std::optional<TraceStyle> style)
{
    const std::array corners{pixels.rect().topLeft(), pixels.rect().topRight(), pixels.rect().bottomLeft(),
                             pixels.rect().bottomRight()};
    const bool hasBackground = map.inks().size() == 1 || std::ranges::any_of(corners, [&](QPoint corner) {
                                   return map.at(corner) == 0;
                               });
    const auto traced = [&](Thinning thinning) { return Tracer(pixels, map, hasBackground).run(thinning); };
    form::Picture picture = traced(style == TraceStyle::CentreLine ? Thinning::All : Thinning::Thin);
    if (style && style != TraceStyle::CentreLine && !hasAreas(picture.outline))
        picture = traced(Thinning::None);
    for (Contour& edge : picture.outline) {
        // A gap of one pixel opens the contour, so that it counts as a line and not as an area.
        if (style == TraceStyle::CentreLine && edge.closed())
            edge.points.back() += (edge.points.rbegin()[1] - edge.points.back()).unit();
    }
    picture.filled = style ? style == TraceStyle::Fill : picture.filled;
    return picture;
}

} // namespace

form::Picture traceImage(const QImage& image, Paper paper, std::optional<TraceStyle> style)
{
    constexpr qsizetype mostPoints = 20'000;
    const QImage pixels = withFaintPartsOpaque(image.convertToFormat(QImage::Format_ARGB32));
    const InkMap map(pixels, paper);
    if (map.inks().isEmpty())
        return {};
    const bool hasLines = style ? style != TraceStyle::Stipple : map.isFlat();
    form::Picture picture = hasLines ? tracedFlat(pixels, map, style) : form::Picture();
    const bool isTangle = pointsIn(picture.outline) > mostPoints;
    if (style && isTangle)
        return traceImage(image.scaled((image.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                       Qt::SmoothTransformation),
                          paper, style);
    if (!hasLines || isTangle)
        picture = {.outline = stippleOf(pixels, paper)};
    picture.outline = rounded(unitSized(centred(picture.outline)));
    return picture;
}

Outline centreLinesIn(const QImage& image)
{
    const InkMap map(image, {});
    Outline lines;
    for (const Region& region : regionsOf(image, map))
        lines += middleLinesOf(region);
    return lines;
}

TraceStyle styleOf(const form::Picture& picture)
{
    if (picture.isStipple())
        return TraceStyle::Stipple;
    if (!hasAreas(picture.outline))
        return TraceStyle::CentreLine;
    return picture.filled ? TraceStyle::Fill : TraceStyle::Edges;
}

QImage imageOf(const form::Picture& picture)
{
    constexpr int side = 1024;
    constexpr double lineWidth = 0.012;
    const Outline outline = unitSized(centred(picture.outline));
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(0);
    QPainter painter(&image);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(0.95 * side, -0.95 * side);
    for (const auto& [first, contours] : areasOf(outline))
        painter.fillPath(pathOf(contours), outline[first].color.value_or(Rgb{0xffffff}).color());
    Outline lines = outline;
    lines.removeIf([](const Contour& contour) { return contour.closed(); });
    strokeAll(painter, lines, lineWidth, 1.5 * lineWidth);
    painter.end();
    return image;
}

} // namespace kamuro
