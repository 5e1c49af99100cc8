#include "core/shapes/inks.h"

#include "core/base/range.h"
#include "core/base/vec3.h"
#include "core/shapes/regions.h"
#include <QHash>
#include <algorithm>
#include <array>

namespace kamuro {
namespace {

constexpr int mostInks = 12;
/// Colours nearer than this are one ink.
constexpr double sameInk = 64;

double apart(QRgb first, QRgb second)
{
    return distanceBetween({first}, {second});
}

/// Colours by how many of the pixels have them, most first.
QList<std::pair<int, QRgb>> ranked(const std::vector<QRgb>& pixels, QRgb bits = 0xe0e0e0)
{
    struct Bucket {
        int count = 0;
        Vec3 sum;
    };
    QHash<QRgb, Bucket> buckets;
    for (const QRgb pixel : pixels) {
        Bucket& bucket = buckets[pixel & bits];
        ++bucket.count;
        bucket.sum += {qRed(pixel) + 0.0, qGreen(pixel) + 0.0, qBlue(pixel) + 0.0};
    }
    QList<std::pair<int, QRgb>> colors;
    for (const auto& [count, sum] : std::as_const(buckets))
        colors.append({count, qRgb(qRound(sum.x / count), qRound(sum.y / count), qRound(sum.z / count))});
    std::ranges::sort(colors, std::greater());
    return colors;
}

/// The exact colours of flat areas: those that are far commoner than similar colours, unlike in a gradient.
Palette exactColorsOf(const std::vector<QRgb>& pixels)
{
    constexpr Range beside{9, 24};
    constexpr qsizetype mostTried = 40;
    const QList<std::pair<int, QRgb>> colors = ranked(pixels, 0xfcfcfc);
    Palette exact;
    for (const auto& [count, color] : colors.mid(0, mostTried)) {
        int same = 0;
        int near = 0;
        for (const auto& [otherCount, other] : colors) {
            const double distance = apart(color, other);
            same += distance < beside.min ? otherCount : 0;
            near += beside.holds(distance) ? otherCount : 0;
        }
        const auto isKnown = [&, own = color](Rgb known) { return apart(known.code, own) < beside.max; };
        if (same > 6 * near && same > std::max<std::ptrdiff_t>(30, std::ssize(pixels) / 3000) &&
            exact.size() < mostInks && std::ranges::none_of(exact, isKnown))
            exact.append(Rgb{color & RGB_MASK});
    }
    return exact;
}

bool isEvenAt(const QImage& image, QPoint at, double even = 10)
{
    const auto colorAt = [&](QPoint step) {
        const QRgb pixel = image.pixel(std::clamp(at.x() + step.x(), 0, image.width() - 1),
                                       std::clamp(at.y() + step.y(), 0, image.height() - 1));
        return isClear(pixel) ? 0 : pixel;
    };
    return apart(colorAt({}), colorAt({2, 0})) < even && apart(colorAt({}), colorAt({0, 2})) < even;
}

/// The pixels of uniform areas, without the blends along edges; or all pixels, if there are few such areas.
std::vector<QRgb> uniformPixelsOf(const QImage& image, Paper paper)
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

/// In flat art, a pixel that differs from its neighbours is on an edge or a line, near a uniform area. In a
/// photograph many such pixels are not.
bool isTextured(const QImage& image)
{
    constexpr int reach = 6;
    constexpr int step = 3;
    // JPEG artefacts are this strong beside an edge, and enlarging a picture widens its edges.
    constexpr double ripple = 16;
    constexpr double mostInFlatArt = 0.12;
    int uneven = 0;
    int textured = 0;
    for (int y = 0; y < image.height(); y += step) {
        for (int x = 0; x < image.width(); x += step) {
            if (isEvenAt(image, {x, y}, ripple))
                continue;
            ++uneven;
            const auto isEvenBeside = [&](QPoint way) {
                return isEvenAt(image, QPoint(x, y) + way * reach, ripple) ||
                       isEvenAt(image, QPoint(x, y) + way * 2 * reach);
            };
            textured += std::ranges::none_of(pixelSides, isEvenBeside) ? 1 : 0;
        }
    }
    return textured > mostInFlatArt * uneven;
}

/// Whether a pixel is a part of a line on the paper that is too thin to have its ink's full colour.
bool isHairline(const QImage& image, QPoint at, Rgb paper)
{
    constexpr double faintest = 50;
    constexpr int reach = 4;
    const double strength = apart(image.pixel(at), paper.code);
    const auto isPaperAt = [&](QPoint pixel) {
        return image.valid(pixel) && apart(image.pixel(pixel), paper.code) < strength / 3;
    };
    return strength > faintest &&
           std::ranges::any_of(std::array<QPoint, 2>{{{reach, 0}, {0, reach}}}, [&](QPoint across) {
               return isPaperAt(at + across) && isPaperAt(at - across);
           });
}

/// How far a colour is from every mix of an ink and the paper.
double offTint(QRgb pixel, Rgb ink, Rgb paper)
{
    const auto fromPaper = [paper](QRgb color) {
        return Vec3{qRed(color) - qRed(paper.code) + 0.0, qGreen(color) - qGreen(paper.code) + 0.0,
                    qBlue(color) - qBlue(paper.code) + 0.0};
    };
    const Vec3 full = fromPaper(ink.code);
    return (fromPaper(pixel) - full * std::clamp(fromPaper(pixel).dot(full) / full.dot(full), 0.0, 1.0))
        .length();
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

QImage withFaintPartsOpaque(const QImage& image)
{
    constexpr int faintest = 10;
    constexpr int bright = 70;
    QImage opaque = image;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            if (!isClear(pixel) || qAlpha(pixel) < faintest)
                continue;
            const auto alphaAt = [&](QPoint step) {
                return image.valid(QPoint(x, y) + step) ? qAlpha(image.pixel(QPoint(x, y) + step)) : 0;
            };
            const auto isThin = [&](QPoint across) {
                return alphaAt(2 * across) == 0 && alphaAt(-2 * across) == 0 &&
                       alphaAt(across) + alphaAt(-across) < 128;
            };
            const auto isEven = [&](QPoint way) {
                return alphaAt(3 * way) == qAlpha(pixel) && alphaAt(-3 * way) == qAlpha(pixel);
            };
            if (isThin({1, 0}) || isThin({0, 1}) ||
                (qAlpha(pixel) > (QColor(pixel).value() > bright ? 4 : 7) * faintest && isEven({1, 0}) &&
                 isEven({0, 1})))
                opaque.setPixel(x, y, pixel | ~RGB_MASK);
        }
    }
    return opaque;
}

InkMap::InkMap(const QImage& image, Paper paper)
    : m_size(image.size()), m_pixels(indexOf({0, m_size.height()}))
{
    const std::vector<QRgb> telling = uniformPixelsOf(image, paper);
    const auto distanceFrom = [](QRgb pixel) { return [pixel](Rgb ink) { return apart(ink.code, pixel); }; };
    const auto offBy = [&](QRgb pixel) {
        return m_inks.isEmpty() ? HUGE_VAL
                                : apart(std::ranges::min(m_inks, {}, distanceFrom(pixel)).code, pixel);
    };
    m_inks = exactColorsOf(telling);
    for (const auto& [count, color] : ranked(telling)) {
        if (offBy(color) >= sameInk && m_inks.size() < mostInks && count > std::ssize(telling) / 300)
            m_inks.append(Rgb{color & RGB_MASK});
    }
    if (m_inks.isEmpty())
        return;
    // The commonest ink may be only the sky behind the subject, so the shading is measured without it.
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
            const bool isFaint = paper && isHairline(image, {x, y}, *paper);
            const auto ink = std::ranges::min_element(std::as_const(m_inks), {}, [&](Rgb own) {
                return isFaint ? offTint(pixel, own, *paper) : apart(own.code, pixel);
            });
            if (!isClear(pixel) && (!paper || isFaint || apart(ink->code, pixel) < apart(paper->code, pixel)))
                m_pixels[indexOf({x, y})] = static_cast<std::uint8_t>(ink - m_inks.cbegin() + 1);
        }
    }
}

Rgb starColorFor(Rgb ink)
{
    // Stars look paler than their set colour, so the saturation is raised.
    constexpr float tinted = 0.2F;
    const QColor color = ink.color();
    const float saturation = color.hsvSaturationF();
    return Rgb::of(QColor::fromHsvF(color.hsvHueF(),
                                    saturation > tinted ? saturation * (2 - saturation) : saturation, 1));
}

} // namespace kamuro
