#include "core/shapes/inks.h"

#include "core/base/vec3.h"
#include <QHash>
#include <algorithm>
#include <array>

namespace kamuro {
namespace {

constexpr int mostInks = 8;
/// Colours nearer than this are one ink.
constexpr double sameInk = 64;

double apart(QRgb first, QRgb second)
{
    return distanceBetween({first}, {second});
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

bool isEvenAt(const QImage& image, QPoint at)
{
    constexpr double even = 10;
    const auto colorAt = [&](QPoint step) {
        const QRgb pixel = image.pixel(std::clamp(at.x() + step.x(), 0, image.width() - 1),
                                       std::clamp(at.y() + step.y(), 0, image.height() - 1));
        return isClear(pixel) ? 0 : pixel;
    };
    return apart(colorAt({}), colorAt({2, 0})) < even && apart(colorAt({}), colorAt({0, 2})) < even;
}

/// Those of its even areas, without the blends along edges; or all, where it has few such areas.
std::vector<QRgb> tellingPixelsOf(const QImage& image, Paper paper)
{
    std::vector<QRgb> flat;
    std::vector<QRgb> any;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (isBackground(image.pixel(x, y), paper))
                continue;
            any.push_back(image.pixel(x, y));
            if (isEvenAt(image, {x, y}))
                flat.push_back(any.back());
        }
    }
    return flat.size() > any.size() / 10 ? flat : any;
}

/// In flat art, what is uneven is an edge or a line, with an even area beside it. In a photograph much of it
/// is not.
bool isTextured(const QImage& image)
{
    constexpr int reach = 6;
    constexpr int step = 3;
    constexpr double mostInFlatArt = 0.12;
    int uneven = 0;
    int textured = 0;
    for (int y = 0; y < image.height(); y += step) {
        for (int x = 0; x < image.width(); x += step) {
            if (isEvenAt(image, {x, y}))
                continue;
            ++uneven;
            const auto isEvenBeside = [&](QPoint way) { return isEvenAt(image, QPoint(x, y) + way * reach); };
            textured +=
                std::ranges::none_of(std::array<QPoint, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, isEvenBeside)
                    ? 1
                    : 0;
        }
    }
    return textured > mostInFlatArt * uneven;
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
    // The commonest ink may be no more than the sky behind the subject.
    constexpr double clearlyOff = 26;
    constexpr double mostOff = 0.25;
    const auto off = std::ranges::count_if(telling, [&](QRgb pixel) { return offBy(pixel) > clearlyOff; });
    const auto others = std::ranges::count_if(
        telling, [&](QRgb pixel) { return apart(pixel, m_inks.first().code) > clearlyOff; });
    const bool isShaded =
        static_cast<double>(off) > mostOff * static_cast<double>(others) && off > std::ssize(telling) / 50;
    m_isFlat = !isShaded && !isTextured(image);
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
