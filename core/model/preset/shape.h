#pragma once

#include "core/fields/field.h"
#include "core/model/preset/forms.h"

namespace kamuro {

using Form = std::variant<form::Sphere, form::Ring, form::Ellipse, form::Heart, form::Rose, form::DoubleRing,
                          form::Star, form::Polygon, form::Spiral, form::Helix, form::Superformula,
                          form::Cone, form::Cube, form::Torus, form::Globe, form::FullHeart, form::Formula,
                          form::Drawing, form::Text, form::Picture, form::Model>;

/// How a flat figure is given depth.
enum class Body : std::uint8_t { Flat, Extruded, Lathed };

/// The measures of a figure of diameter 1, from which its stars get their number and their size.
struct Detail {
    int stars = 0; ///< The number of stars that makes it legible.
    int corners = 0;
    double length = 0;
    double area = 0; ///< The area that its stars cover.

    bool operator==(const Detail&) const = default;
};

/// Where the stars of a layer aim. It is flipped, turned, tilted and rotated, in that order.
struct Shape {
    Form form;
    double rotation = 0;
    double tilt = 0;
    double turn = 0;
    bool flipped = false;
    Body body = Body::Flat;
    double thickness = 0.12;
    Detail detail; ///< Set by checkedPreset() if an automatic field needs it. Not saved.

    template <class... Forms>
    bool is() const
    {
        return (std::holds_alternative<Forms>(form) || ...);
    }
    const form::FormKind& kind() const
    {
        return std::visit([]<class F>(const F&) -> const form::FormKind& { return F::kind; }, form);
    }
    bool isFigure() const { return kind().isFigure; }
    bool isOwn() const { return kind().isOwn; }
    bool isOnGrid() const { return kind().isOnGrid; }
    bool isReadySolid() const { return kind().isReadySolid; }
    bool isTraced() const { return kind().isTraced; }
    bool canBeMadeSolid() const;
    bool isMadeSolid() const { return body != Body::Flat && canBeMadeSolid(); }
    /// Whether its stars cover an area, and not only lines.
    bool isFilled() const;
    /// A point of the form, as the audience sees it.
    Vec3 oriented(Vec3 point) const;

    bool operator==(const Shape&) const = default;
};

const Fields<Shape>& shapeFields();
/// The types of shape, one option for each alternative of Form.
const kind::Choice& shapeTypes();

} // namespace kamuro
