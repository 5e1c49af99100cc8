#pragma once

#include "core/fields/field.h"

namespace kamuro {

constexpr Range armLengths{0, 100};
constexpr Range hubHeights{0, 200};

/// Turning arms from whose ends a layer's stars leave; wheelFields() explains each field.
struct Wheel {
    int arms = 0;
    double radius = 2;
    double speed = 360;
    double height = 12;

    bool isWheel() const { return arms > 0; }
    /// The radians by which an arm has turned anticlockwise from upright, some seconds after the first star.
    double angleAt(int arm, double seconds) const;

    bool operator==(const Wheel&) const = default;
};

const Fields<Wheel>& wheelFields();

} // namespace kamuro
