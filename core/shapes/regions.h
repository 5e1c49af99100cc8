#pragma once

#include "core/shapes/inks.h"

#include <QPolygon>

#include <array>

namespace kamuro {

constexpr std::array<QPoint, 4> pixelSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Pixels of one ink that hang together.
struct Region {
    int ink = 0;
    std::vector<QPoint> pixels;
    int edge = 0;       ///< The sides of its pixels that are on its border.
    int sharedEdge = 0; ///< Those that touch another ink.
    bool isLine = false;
    double purest = HUGE_VAL; ///< How near its best pixel comes to its ink.

    QRect bounds() const { return QPolygon(QList<QPoint>(pixels.begin(), pixels.end())).boundingRect(); }
    /// As if it were a line. Steps make a slanted border count longer than it is.
    double width() const { return 2.4 * static_cast<double>(pixels.size()) / edge; }
    double slenderness() const { return static_cast<double>(pixels.size()) / (width() * width()); }
};

std::vector<Region> regionsOf(const QImage& image, const InkMap& map);
/// ImportedMarkers those that are thin enough to be one line of stars. `side` is the picture's longer one.
void markLines(std::vector<Region>& regions, const InkMap& map, int side);
/// The blend along the border of two inks may be nearest to a third.
bool isBlend(const Region& region, int side);

} // namespace kamuro
