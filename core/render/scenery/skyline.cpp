#include "core/render/scenery/skyline.h"

#include <algorithm>
#include <cmath>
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

/// The strength of the edge between row `y` and the row above, from 0 to 1.
double edgeAt(const QImage& picture, int x, int y)
{
    const QRgb above = picture.pixel(x, std::max(y - 2, 0));
    const QRgb below = picture.pixel(x, std::min(y + 1, picture.height() - 1));
    const double change =
        std::hypot(qRed(above) - qRed(below), qGreen(above) - qGreen(below), qBlue(above) - qBlue(below));
    // In a dark photo, a small change is an edge too.
    const double gain = 1 + 50.0 / (12 + std::max(qGray(above), qGray(below)));
    return std::clamp((change * gain - faintestEdge) / strongEdge, 0.0, 1.0);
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

} // namespace

QImage guessedForeground(const QImage& photo, QSize size)
{
    const QImage small = photo
                             .scaled(photo.size()
                                         .scaled(skylineColumns, skylineColumns, Qt::KeepAspectRatio)
                                         .expandedTo({1, 1})
                                         .boundedTo(photo.size()),
                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGB32);
    const std::vector<int> rows = skylineOf(small);
    QImage mask(small.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x)
            mask.scanLine(y)[x] = y > rows[x] ? 255 : 0;
    }
    return mask.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Grayscale8);
}

} // namespace kamuro
