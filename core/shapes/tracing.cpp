#include "core/shapes/tracing.h"

#include "core/shapes/paths.h"

#include <QHash>

#include <algorithm>

namespace kamuro {
namespace {

constexpr int mostInks = 8;
/// Colours nearer than this, as a distance in RGB, are one ink.
constexpr int sameInk = 64;

int apart(QRgb first, QRgb second)
{
    const Vec3 way{qRed(first) - qRed(second) + 0.0, qGreen(first) - qGreen(second) + 0.0,
                   qBlue(first) - qBlue(second) + 0.0};
    return static_cast<int>(way.length());
}

bool isClear(QRgb pixel)
{
    return qAlpha(pixel) < 128;
}

/// Colours by how many of the pixels have them, most first.
QList<std::pair<int, QRgb>> ranked(const std::vector<QRgb>& pixels)
{
    QHash<QRgb, std::pair<int, QRgb>> buckets;
    for (const QRgb pixel : pixels) {
        auto& [count, color] = buckets[pixel & 0xe0e0e0U];
        ++count;
        color = pixel;
    }
    auto colors = buckets.values();
    std::ranges::sort(colors, std::greater());
    return colors;
}

/// The colours of the picture's flat areas. Blends along edges are not among them.
QList<QRgb> inksOf(const QImage& image, std::optional<QRgb> paper)
{
    std::vector<QRgb> flat;
    std::vector<QRgb> any;
    for (int y = 0; y + 2 < image.height(); ++y) {
        for (int x = 0; x + 2 < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            if (isClear(pixel) || (paper && apart(pixel, *paper) < sameInk))
                continue;
            any.push_back(pixel);
            if (apart(pixel, image.pixel(x + 2, y)) < 10 && apart(pixel, image.pixel(x, y + 2)) < 10)
                flat.push_back(pixel);
        }
    }
    const std::vector<QRgb>& pixels = flat.size() > any.size() / 10 ? flat : any;
    QList<QRgb> inks;
    for (const auto& entry : ranked(pixels)) {
        const bool known =
            std::ranges::any_of(inks, [&](QRgb ink) { return apart(ink, entry.second) < sameInk; });
        if (!known && inks.size() < mostInks && entry.first > std::ssize(pixels) / 200)
            inks.append(entry.second);
    }
    return inks;
}

std::optional<QRgb> paperOf(const QImage& image)
{
    std::vector<QRgb> border;
    for (int x = 0; x < image.width(); ++x)
        border.insert(border.end(), {image.pixel(x, 0), image.pixel(x, image.height() - 1)});
    for (int y = 0; y < image.height(); ++y)
        border.insert(border.end(), {image.pixel(0, y), image.pixel(image.width() - 1, y)});
    if (std::ranges::count_if(border, isClear) > std::ssize(border) / 20)
        return {};
    return ranked(border).first().second;
}

/// Which ink each pixel is, from 1; 0 is the background, which also surrounds the picture.
class InkMap {
public:
    InkMap(const QImage& image, const QList<QRgb>& inks, std::optional<QRgb> paper)
        : m_size(image.size()), m_inks(static_cast<std::size_t>(m_size.width()) * m_size.height())
    {
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x) {
                const QRgb pixel = image.pixel(x, y);
                const auto ink =
                    std::ranges::min_element(inks, {}, [&](QRgb other) { return apart(other, pixel); });
                if (!isClear(pixel) && (!paper || apart(*ink, pixel) < apart(*paper, pixel)))
                    m_inks[indexOf({x, y})] = static_cast<std::uint8_t>(ink - inks.begin() + 1);
            }
        }
    }

    int at(QPoint pixel) const { return QRect({}, m_size).contains(pixel) ? m_inks[indexOf(pixel)] : 0; }
    std::size_t indexOf(QPoint pixel) const
    {
        return static_cast<std::size_t>(pixel.y()) * m_size.width() + pixel.x();
    }

private:
    QSize m_size;
    std::vector<std::uint8_t> m_inks;
};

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

/// Slivers are the blend between two inks, and specks are noise.
bool isWorthStars(const Contour& contour, int side)
{
    double area = 0;
    for (std::size_t index = 1; index < contour.points.size(); ++index)
        area += (contour.points[index - 1].x * contour.points[index].y -
                 contour.points[index].x * contour.points[index - 1].y) /
                2;
    return contour.length() > side / 40.0 && std::abs(area) > 0.9 * contour.length();
}

std::optional<Rgb> flameOf(QRgb ink)
{
    const QColor color(ink);
    if (color.value() < 70)
        return {};
    return Rgb::of(QColor::fromHsv(color.hsvHue(), color.hsvSaturation(), 255));
}

} // namespace

Outline traceImage(const QImage& image)
{
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    const std::optional<QRgb> paper = paperOf(pixels);
    const QList<QRgb> inks = inksOf(pixels, paper);
    if (inks.isEmpty())
        return {};
    const InkMap map(pixels, inks, paper);
    std::vector<bool> passed(map.indexOf({0, pixels.height()}));
    Outline outline;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const int ink = map.at({x, y});
            if (ink == 0 || map.at({x, y - 1}) == ink || passed[map.indexOf({x, y})])
                continue;
            Contour contour = walkRound(map, {x, y}, passed);
            contour.color = flameOf(inks[ink - 1]);
            if (isWorthStars(contour, std::max(pixels.width(), pixels.height())))
                outline.append(simplified(contour, 1.2));
        }
    }
    return rounded(unitSized(centred(outline)));
}

} // namespace kamuro
