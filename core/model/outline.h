#pragma once

#include "core/base/box.h"
#include "core/model/color.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace kamuro {

/// One unbroken line of a figure, y up. It is closed when it ends where it began.
struct Contour {
    std::vector<Vec3> points;
    std::optional<Rgb> color; ///< Where it has one of its own.

    double length() const;
    bool closed() const;
    bool operator==(const Contour&) const = default;
};

using Outline = QList<Contour>;

double lengthOf(const Outline& outline);
qsizetype pointsIn(const Outline& outline);
/// Each of its points as a contour of its own.
Outline dotsOf(const Outline& outline);
bool hasColors(const Outline& outline);
/// The bounds in x and y, as the audience sees the outline.
QRectF boundsOf(const Outline& outline);
Box boxOf(const Outline& outline);
/// The larger of its width and height; or half of its depth, if that is more.
double sizeOf(const Outline& outline);

template <class Move>
Outline moved(Outline outline, Move move)
{
    for (Contour& contour : outline) {
        for (Vec3& point : contour.points)
            point = move(point);
    }
    return outline;
}

/// Scaled about the origin, to a size of 1.
Outline unitSized(const Outline& outline);
/// With the middle of its bounds on the origin.
Outline centred(const Outline& outline);
/// With no more decimals than a file needs, so that it opens exactly as it was saved.
Outline rounded(const Outline& outline);

} // namespace kamuro
