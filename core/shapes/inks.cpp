#include "core/shapes/inks.h"

#include "core/base/vec3.h"
#include <QHash>
#include <algorithm>

namespace kamuro {
namespace {

constexpr int mostInks = 8;
/// Colours nearer than this are one ink.
constexpr double sameInk = 64;

double apart(QRgb first, QRgb second)
{
    return distanceBetween({first}, {second});
}

bool isClear(QRgb pixel)
{
    return qAlpha(pixel) < 128;
}

/// Colours by how many of the pixels have them, most first.
QList<std::pair<int, QRgb>> ranked(const std::vector<QRgb>& pixels)
{
    struct Bucket {
        int count = 0;
        Vec3 sum;
    };
    QHash<QRgb, Bucket> buckets;
    for (const QRgb pixel : pixels) {
        Bucket& bucket = buckets[pixel & 0xe0e0e0U];
        ++bucket.count;
        bucket.sum += {qRed(pixel) + 0.0, qGreen(pixel) + 0.0, qBlue(pixel) + 0.0};
    }
    QList<std::pair<int, QRgb>> colors;
    for (const auto& [count, sum] : std::as_const(buckets))
        colors.append({count, qRgb(qRound(sum.x / count), qRound(sum.y / count), qRound(sum.z / count))});
    std::ranges::sort(colors, std::greater());
    return colors;
}

/// Those of its even areas, without the blends along edges; or all, where it has few such areas.
std::vector<QRgb> tellingPixelsOf(const QImage& image, Paper paper)
{
    constexpr double even = 10;
    std::vector<QRgb> flat;
    std::vector<QRgb> any;
    for (int y = 0; y + 2 < image.height(); ++y) {
        for (int x = 0; x + 2 < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            if (isBackground(pixel, paper))
                continue;
            any.push_back(pixel);
            if (apart(pixel, image.pixel(x + 2, y)) < even && apart(pixel, image.pixel(x, y + 2)) < even)
                flat.push_back(pixel);
        }
    }
    return flat.size() > any.size() / 10 ? flat : any;
}

std::vector<QRgb> borderOf(const QImage& image)
{
    std::vector<QRgb> border;
    for (int x = 0; x < image.width(); ++x)
        border.insert(border.end(), {image.pixel(x, 0), image.pixel(x, image.height() - 1)});
    for (int y = 0; y < image.height(); ++y)
        border.insert(border.end(), {image.pixel(0, y), image.pixel(image.width() - 1, y)});
    return border;
}

} // namespace

Rgb borderColorOf(const QImage& image)
{
    return {ranked(borderOf(image)).first().second & RGB_MASK};
}

Paper usualPaper(const QImage& image)
{
    const std::vector<QRgb> border = borderOf(image);
    constexpr double near = 40;
    constexpr double mostOfIt = 0.8;
    for (const Rgb paper : {Rgb{0xffffff}, Rgb{0}}) {
        const auto isPaper = [&](QRgb pixel) { return !isClear(pixel) && apart(pixel, paper.code) < near; };
        if (static_cast<double>(std::ranges::count_if(border, isPaper)) >
            mostOfIt * static_cast<double>(border.size()))
            return paper;
    }
    return {};
}

bool isBackground(QRgb pixel, Paper paper)
{
    return isClear(pixel) || (paper && apart(pixel, paper->code) < sameInk);
}

InkMap::InkMap(const QImage& image, Paper paper)
    : m_size(image.size()), m_pixels(indexOf({0, m_size.height()}))
{
    const std::vector<QRgb> telling = tellingPixelsOf(image, paper);
    const auto distanceFrom = [](QRgb pixel) { return [pixel](Rgb ink) { return apart(ink.code, pixel); }; };
    const auto offBy = [&](QRgb pixel) {
        return m_inks.isEmpty() ? HUGE_VAL
                                : apart(std::ranges::min(m_inks, {}, distanceFrom(pixel)).code, pixel);
    };
    for (const auto& [count, color] : ranked(telling)) {
        if (offBy(color) >= sameInk && m_inks.size() < mostInks && count > std::ssize(telling) / 300)
            m_inks.append(Rgb{color & RGB_MASK});
    }
    if (m_inks.isEmpty())
        return;
    constexpr double clearlyOff = 26;
    constexpr double mostOff = 0.15;
    const auto off = std::ranges::count_if(telling, [&](QRgb pixel) { return offBy(pixel) > clearlyOff; });
    m_isFlat = static_cast<double>(off) <= mostOff * static_cast<double>(telling.size());
    for (int y = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            const auto ink = std::ranges::min_element(std::as_const(m_inks), {}, distanceFrom(pixel));
            if (!isClear(pixel) && (!paper || apart(ink->code, pixel) < apart(paper->code, pixel)))
                m_pixels[indexOf({x, y})] = static_cast<std::uint8_t>(ink - m_inks.cbegin() + 1);
        }
    }
}

Rgb flameOf(Rgb ink)
{
    // Stars burn paler than they are.
    constexpr float tinted = 0.2F;
    const QColor color = ink.color();
    const float saturation = color.hsvSaturationF();
    return Rgb::of(QColor::fromHsvF(color.hsvHueF(),
                                    saturation > tinted ? saturation * (2 - saturation) : saturation, 1));
}

} // namespace kamuro
