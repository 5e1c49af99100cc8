#pragma once

#include "core/shapes/inks.h"

#include <QPolygon>

#include <array>

namespace kamuro {

constexpr std::array<QPoint, 4> pixelSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A connected set of pixels of one ink.
struct Region {
    int ink = 0;
    std::vector<QPoint> pixels;
    int edge = 0;       ///< The number of pixel sides on its border.
    int sharedEdge = 0; ///< How many of those sides touch another ink.
    bool isLine = false;
    double purest = HUGE_VAL; ///< The least colour distance from any of its pixels to its ink.

    QRect bounds() const { return QPolygon(QList<QPoint>(pixels.begin(), pixels.end())).boundingRect(); }
    /// Its mean width in pixels, as if it were a line. The factor allows for the steps of a slanted border.
    double width() const { return 2.4 * static_cast<double>(pixels.size()) / edge; }
    double slenderness() const { return static_cast<double>(pixels.size()) / (width() * width()); }
};

std::vector<Region> regionsOf(const QImage& image, const InkMap& map);
/// Marks the regions that are thin enough to be one line of stars. `side` is the picture's longer side.
void markLines(std::vector<Region>& regions, const InkMap& map, int side);
/// Whether the region is only the blend along the border of two inks, which may be nearest to a third.
bool isBlend(const Region& region, int side);

} // namespace kamuro
