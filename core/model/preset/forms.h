#pragma once

#include "core/fields/value.h"

/// The figures that stars can form; shapeFields() explains their fields. Angles are in degrees.
namespace kamuro::form {

/// The traits of a type of form. Other code asks a Shape for these instead of testing the form's type.
struct FormKind {
    bool isFigure = true; ///< It is lines that are meant to be recognised, and not a cloud of stars.
    bool isReadySolid = false;
    bool isOwn = false;    ///< The user makes it in the shape studio.
    bool isOnGrid = false; ///< It is made on the studio's grid.
    bool isTraced = false; ///< Its lines come from a font or a file.

    // Defaults for a layer with this form.
    double fade = 0.25;
    double variety = 0.22;
    double innerDiameter = 0.5; ///< The relative diameter of a layer that is added inside.
};

constexpr FormKind cloud{.isFigure = false, .fade = 0.38, .variety = 0.5, .innerDiameter = 0.68};
constexpr FormKind curve{};
constexpr FormKind solid{.isReadySolid = true};
constexpr FormKind onGrid{.isOwn = true, .isOnGrid = true};
constexpr FormKind fromOutline{.isOwn = true, .isTraced = true};

struct Sphere {
    static constexpr FormKind kind = cloud;
    double depth = 0;
    bool operator==(const Sphere&) const = default;
};
struct Ring {
    static constexpr FormKind kind = curve;
    bool operator==(const Ring&) const = default;
};
struct Ellipse {
    static constexpr FormKind kind = curve;
    double ratio = 0.5;
    bool operator==(const Ellipse&) const = default;
};
struct Heart {
    static constexpr FormKind kind = curve;
    bool operator==(const Heart&) const = default;
};
struct Rose {
    static constexpr FormKind kind = curve;
    int petals = 4;
    double width = 1;
    bool operator==(const Rose&) const = default;
};
struct DoubleRing {
    static constexpr FormKind kind = curve;
    double ratio = 0.5;
    Rgb innerColor{0xfff0d8};
    double innerTilt = 0;
    bool operator==(const DoubleRing&) const = default;
};
struct Star {
    static constexpr FormKind kind = curve;
    int points = 5;
    double ratio = 0.42;
    bool operator==(const Star&) const = default;
};
struct Polygon {
    static constexpr FormKind kind = curve;
    int sides = 6;
    bool operator==(const Polygon&) const = default;
};
struct Spiral {
    static constexpr FormKind kind = curve;
    double turns = 3;
    int arms = 1;
    bool operator==(const Spiral&) const = default;
};
struct Helix {
    static constexpr FormKind kind = curve;
    double turns = 4;
    double ratio = 0.5;
    bool operator==(const Helix&) const = default;
};
/// r = (|cos(mθ/4)|^n2 + |sin(mθ/4)|^n3)^(−1/n1)
struct Superformula {
    static constexpr FormKind kind = curve;
    int m = 6;
    double n1 = 1;
    double n2 = 7;
    double n3 = 8;
    bool operator==(const Superformula&) const = default;
};
/// A spray from the centre, upward before it is rotated.
struct Cone {
    static constexpr FormKind kind = cloud;
    double angle = 40;
    double depth = 0.5;
    bool operator==(const Cone&) const = default;
};

struct Cube {
    static constexpr FormKind kind = solid;
    bool operator==(const Cube&) const = default;
};
struct Torus {
    static constexpr FormKind kind = solid;
    double ratio = 0.3;
    bool operator==(const Torus&) const = default;
};
struct Globe {
    static constexpr FormKind kind = solid;
    bool operator==(const Globe&) const = default;
};
struct FullHeart {
    static constexpr FormKind kind = solid;
    bool operator==(const FullHeart&) const = default;
};

enum class Coordinates : std::uint8_t { Polar, Cartesian };

/// A cache of a formula's curve, as tracing is slow. It is not saved, and is ignored in comparisons.
struct TracedCurve {
    QString source; ///< All that the outline was made from.
    Outline outline;
    bool operator==(const TracedCurve& /*other*/) const { return true; }
};
struct Formula {
    static constexpr FormKind kind = onGrid;
    QString r = QStringLiteral("1 + 0.4cos(5θ)");
    QString x;
    QString y;
    QString z;
    Auto<Coordinates> coordinates;
    double from = 0; ///< Radians.
    double to = tau;
    Sliders sliders;
    TracedCurve traced;
    bool operator==(const Formula&) const = default;
};
struct Drawing {
    static constexpr FormKind kind = onGrid;
    Outline strokes;
    int symmetry = 1;
    bool mirror = false;
    bool operator==(const Drawing&) const = default;
};
/// The outline is kept beside the text, so that it looks the same without the font.
struct Text {
    static constexpr FormKind kind = fromOutline;
    QString text = QStringLiteral("Love");
    QString font;
    bool bold = true;
    bool filled = false;
    bool centreLines = false; ///< One line runs along the middle of each stroke. It overrides `filled`.
    bool fit = true;
    Outline outline;
    QString traced; ///< The text and font that the outline was made from.
    bool operator==(const Text&) const = default;
};
/// Closed lines are the edges of areas, open ones are strokes, and single points are dots.
struct Picture {
    static constexpr FormKind kind = fromOutline;
    QString source; ///< The name of the file that it came from, for people to read.
    bool filled = false;
    Outline outline;

    /// Whether it is all dots, as a photograph is.
    bool isStipple() const { return !outline.isEmpty() && pointsIn(outline) == outline.size(); }
    bool operator==(const Picture&) const = default;
};
struct Model {
    static constexpr FormKind kind = fromOutline;
    QString source; ///< The name of the file that it came from, for people to read.
    bool filled = false;
    Outline edges;
    Outline surface; ///< Points, ordered so that any prefix covers the surface evenly.

    /// Whether its lines are a drawing from the front, with dots for its body, and not a wireframe.
    bool isDrawn() const { return !edges.isEmpty() && edges.last().points.size() == 1; }
    bool operator==(const Model&) const = default;
};

} // namespace kamuro::form
