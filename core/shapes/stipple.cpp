#include "core/shapes/stipple.h"

#include "core/base/rng.h"
#include "core/shapes/spacing.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr double wantedDots = 5500;
/// The most dots across a picture, however dark it is.
constexpr int mostColumns = 190;

/// From 0 to 1.
double lightIn(QRgb pixel, int brightest)
{
    // A screen's gamma is higher, but would leave the dim parts without any dots.
    constexpr double steepness = 1.6;
    return std::pow(std::min(1.0, QColor(pixel).value() / static_cast<double>(brightest)), steepness);
}

/// The 97th percentile of the pixels' brightness.
int brightestIn(const QImage& image)
{
    std::vector<int> values;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            values.push_back(QColor(image.pixel(x, y)).value());
    }
    const auto high = values.begin() + std::ssize(values) * 97 / 100;
    std::ranges::nth_element(values, high);
    return std::max(*high, 1);
}

/// Makes the background pixels transparent.
QImage cutOut(QImage image, Paper paper)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (isBackground(image.pixel(x, y), paper))
                image.setPixel(x, y, 0);
        }
    }
    return image;
}

/// The image scaled to two pixels for each dot of a row, so that every other row can be shifted by one pixel.
QImage latticeOf(const QImage& image, double gap)
{
    const QSize size(2 * std::max(1, qRound(image.width() / gap)),
                     std::max(1, qRound(image.height() / gap / honeycombRow)));
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

/// The distance along a Hilbert curve through a square of 65,536 cells a side.
quint64 alongHilbertCurve(quint32 x, quint32 y)
{
    quint64 distance = 0;
    for (quint32 half = 1U << 15U; half > 0; half /= 2) {
        const bool isRight = (x & half) != 0;
        const bool isUp = (y & half) != 0;
        distance = 4 * distance + (isRight ? (isUp ? 2 : 3) : (isUp ? 1 : 0));
        if (!isUp)
            std::tie(x, y) = isRight ? std::pair(~y, ~x) : std::pair(y, x);
    }
    return distance;
}

} // namespace

Outline thinnedStipple(const Outline& dots, int count)
{
    if (count >= dots.size())
        return dots;
    const Box box = boxOf(dots);
    const double scale = 65'535 / std::max(sizeOf(dots), 1e-9);
    std::vector<std::pair<quint64, qsizetype>> order;
    for (const Contour& dot : dots) {
        const Vec3 cell = (dot.points.front() - box.min) * scale;
        order.emplace_back(alongHilbertCurve(static_cast<quint32>(cell.x), static_cast<quint32>(cell.y)),
                           order.size());
    }
    std::ranges::sort(order);
    Outline kept;
    for (qsizetype index = 0; index < count; ++index)
        kept.append(dots[order[(2 * index + 1) * dots.size() / (2L * count)].second]);
    return kept;
}

Outline stippleOf(const QImage& image, Paper paper)
{
    const QImage figure = cutOut(image, paper);
    const double finest = std::max(image.width(), image.height()) / double{mostColumns};
    const QImage fine = latticeOf(figure, finest);
    const int brightest = brightestIn(fine);
    // The light shows in how many dots there are, and in how bright each is.
    // On a background that is not black, black is a part of the figure.
    const bool showsBlack = paper ? paper->color().value() > 128 : isClear(figure.pixel(0, 0));
    const auto densityAt = [&](QRgb pixel) {
        return isClear(pixel) ? 0 : std::clamp(1.25 * lightIn(pixel, brightest), showsBlack ? 0.3 : 0, 1.0);
    };
    double dotsIfFinest = 0;
    for (int y = 0; y < fine.height(); ++y) {
        for (int x = 0; x < fine.width(); x += 2)
            dotsIfFinest += densityAt(fine.pixel(x, y));
    }
    const QImage lattice = latticeOf(figure, finest * std::max(1.0, std::sqrt(dotsIfFinest / wantedDots)));

    std::vector<std::pair<std::uint32_t, Contour>> dots;
    // Error diffusion: a dot's rounding error is passed to its three later neighbours.
    std::vector<double> owed(lattice.width() + 3);
    for (int y = 0; y < lattice.height(); ++y) {
        for (int x = y % 2; x < lattice.width(); x += 2) {
            const QRgb pixel = lattice.pixel(x, y);
            const double wanted = densityAt(pixel) + std::exchange(owed[x + 1], 0);
            const bool isLit = wanted > 0.5 && densityAt(pixel) > 0;
            const double rest = isClear(pixel) ? 0 : (wanted - (isLit ? 1 : 0)) / 3;
            for (const int neighbour : {x, x + 2, x + 3})
                owed[neighbour] += rest;
            if (!isLit)
                continue;
            const int dimness = qRound(100 / std::sqrt(std::clamp(lightIn(pixel, brightest), 0.2, 1.0)));
            const Vec3 place{(x + 0.5) * image.width() / lattice.width(),
                             -(y + 0.5) * image.height() / lattice.height()};
            dots.emplace_back(Rng(dots.size()).bits(),
                              Contour{{place}, Rgb::of(starColorFor({pixel}).color().darker(dimness))});
        }
    }
    std::ranges::sort(dots, {}, &std::pair<std::uint32_t, Contour>::first);
    Outline outline;
    for (const auto& [turn, dot] : dots)
        outline.append(dot);
    return outline;
}

} // namespace kamuro
