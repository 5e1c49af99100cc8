#pragma once

#include "core/model/field.h"

namespace kamuro {

/// The figures that stars can form. Angles are in degrees.
namespace form {

struct Sphere {
    bool operator==(const Sphere&) const = default;
};
struct Ring {
    bool operator==(const Ring&) const = default;
};
struct Ellipse {
    double ratio = 0.5;
    bool operator==(const Ellipse&) const = default;
};
struct Heart {
    bool operator==(const Heart&) const = default;
};
struct Rose {
    int petals = 4;
    bool operator==(const Rose&) const = default;
};
struct DoubleRing {
    double ratio = 0.5;
    Rgb innerColor{0xfff0d8};
    double innerTilt = 0;
    bool operator==(const DoubleRing&) const = default;
};

} // namespace form

/// In the order of the options of the field "type".
using Form = std::variant<form::Sphere, form::Ring, form::Ellipse, form::Heart, form::Rose, form::DoubleRing>;

/// Where the stars of a layer aim. It is tilted first, then rotated.
struct Shape {
    Form form;
    double rotation = 0;
    double tilt = 0;

    template <class F>
    bool is() const
    {
        return std::holds_alternative<F>(form);
    }
    /// True for a figure that the audience should recognise, false for a cloud of stars.
    bool isFigure() const { return !is<form::Sphere>(); }
    bool operator==(const Shape&) const = default;
};

const Fields<Shape>& shapeFields();
/// The types of shape, one option for each alternative of Form.
const kind::Choice& shapeTypes();
/// A form of that type with its defaults.
Form formOfType(std::size_t index);

} // namespace kamuro
