#include "core/render/scenery/skyline.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace kamuro {
namespace {

constexpr int skylineColumns = 800;
/// In levels. Weaker edges are the grain and the clouds of the sky.
constexpr double faintestEdge = 5;
constexpr double strongEdge = 45;
/// What it costs the line to pass under an edge, and to rise or fall by a row.
constexpr double buriedEdgeCost = 0.5;
constexpr double stepCost = 0.012;

/// In levels, raised in a dark photo, where a small change is an edge too.
double changeBetween(QRgb first, QRgb second)
{
    const double change =
        std::hypot(qRed(first) - qRed(second), qGreen(first) - qGreen(second), qBlue(first) - qBlue(second));
    return change * (1 + 50.0 / (12 + std::max(qGray(first), qGray(second))));
}

/// The strength of the edge between row `y` and the row above, from 0 to 1.
double edgeAt(const QImage& picture, int x, int y)
{
    const QRgb above = picture.pixel(x, std::max(y - 2, 0));
    const QRgb below = picture.pixel(x, std::min(y + 1, picture.height() - 1));
    return std::clamp((changeBetween(above, below) - faintestEdge) / strongEdge, 0.0, 1.0);
}

/// The row in each column. It is the cheapest line across the picture that runs along edges and has few above
/// it.
std::vector<int> skylineOf(const QImage& picture)
{
    const int height = picture.height();
    std::vector<std::vector<int>> cameFrom(picture.width(), std::vector<int>(height));
    std::vector<double> costs(height);
    for (int x = 0; x < picture.width(); ++x) {
        std::vector<int>& from = cameFrom[x];
        for (int y = 0; y < height; ++y)
            from[y] = y;
        const auto reach = [&](int y, int neighbour) {
            if (costs[neighbour] + stepCost < costs[y]) {
                costs[y] = costs[neighbour] + stepCost;
                from[y] = from[neighbour];
            }
        };
        for (int y = 1; y < height; ++y)
            reach(y, y - 1);
        for (int y = height - 2; y >= 0; --y)
            reach(y, y + 1);
        double buried = 0;
        for (int y = 0; y < height; ++y) {
            const double edge = edgeAt(picture, x, y);
            costs[y] += buriedEdgeCost * buried - 2 * edge - 1e-4 * y;
            buried += edge * edge;
        }
    }
    std::vector<int> rows(picture.width());
    int y = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    for (int x = picture.width() - 1; x >= 0; --x) {
        rows[x] = y;
        y = cameFrom[x][y];
    }
    return rows;
}

QImage reducedPhoto(const QImage& photo)
{
    return photo
        .scaled(photo.size()
                    .scaled(skylineColumns, skylineColumns, Qt::KeepAspectRatio)
                    .expandedTo({1, 1})
                    .boundedTo(photo.size()),
                Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_RGB32);
}

QImage enlargedMask(const QImage& mask, QSize size)
{
    return mask.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Grayscale8);
}

/// Gives `level` to `start`, and to each pixel of the level that it had which `joins` a neighbour that has
/// got it. Returns those pixels.
std::vector<QPoint> flood(QImage& mask, QPoint start, uchar level,
                          const std::function<bool(QPoint from, QPoint to)>& joins)
{
    const uchar before = mask.constScanLine(start.y())[start.x()];
    std::vector<QPoint> reached{start};
    mask.scanLine(start.y())[start.x()] = level;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const QPoint from = reached[next];
        for (const QPoint to :
             {from + QPoint(1, 0), from - QPoint(1, 0), from + QPoint(0, 1), from - QPoint(0, 1)}) {
            if (mask.valid(to) && mask.constScanLine(to.y())[to.x()] == before && joins(from, to)) {
                mask.scanLine(to.y())[to.x()] = level;
                reached.push_back(to);
            }
        }
    }
    return reached;
}

} // namespace

QImage foregroundBeside(const QImage& photo, QPointF point, QSize size)
{
    // The sky changes slowly, and stays somewhat like the place that was picked.
    constexpr double largestStep = 11;
    constexpr double largestChange = 190;
    constexpr uchar unsorted = 128;
    const QImage small = reducedPhoto(photo);
    const QPoint seed(std::clamp(static_cast<int>(point.x() * small.width()), 0, small.width() - 1),
                      std::clamp(static_cast<int>(point.y() * small.height()), 0, small.height() - 1));
    QImage mask(small.size(), QImage::Format_Grayscale8);
    mask.fill(QColor(unsorted, unsorted, unsorted));
    flood(mask, seed, 0, [&](QPoint from, QPoint to) {
        const QPoint beyond = small.valid(2 * to - from) ? 2 * to - from : to;
        return changeBetween(small.pixel(from), small.pixel(beyond)) < largestStep &&
               changeBetween(small.pixel(seed), small.pixel(to)) < largestChange;
    });
    // An island in the sky is a cloud or a star, unless it stands on the ground or is as dark as a branch.
    const int skyLevel = qGray(small.pixel(seed));
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask.constScanLine(y)[x] != unsorted)
                continue;
            const std::vector<QPoint> island = flood(mask, {x, y}, 255, [](QPoint, QPoint) { return true; });
            const auto dark = std::ranges::count_if(
                island, [&](QPoint pixel) { return 2 * qGray(small.pixel(pixel)) < skyLevel; });
            if (std::ranges::max(island, {}, &QPoint::y).y() < mask.height() - 1 &&
                4 * dark < std::ssize(island))
                flood(mask, {x, y}, 0, [](QPoint, QPoint) { return true; });
        }
    }
    return enlargedMask(mask, size);
}

QImage guessedForeground(const QImage& photo, QSize size)
{
    const QImage small = reducedPhoto(photo);
    const std::vector<int> rows = skylineOf(small);
    QImage mask(small.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x)
            mask.scanLine(y)[x] = y > rows[x] ? 255 : 0;
    }
    return enlargedMask(mask, size);
}

} // namespace kamuro
