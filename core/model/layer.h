#pragma once

#include "core/model/shape.h"
#include "core/model/sparks.h"

namespace kamuro {

/// Stars that share a shape, a look and a motion. Metres and seconds; layerFields() explains each.
struct Layer {
    LayerId id = LayerId::fresh();
    QString name;

    Shape shape;
    Auto<double> diameter;
    Auto<int> stars;
    Auto<double> scatter;

    Rgb color{0xffb050};
    ColorChanges changes;
    double blend = 0.12;
    Auto<double> burn;
    double burnSpread = 0.12;
    Auto<double> size;
    double brightness = 1;
    Sparks sparks;

    Auto<double> bloom;
    Auto<double> drag;
    double gravity = 1;

    /// Seconds from the break until the last star is out.
    double longestBurn() const { return *burn * (1 + burnSpread); }
    bool operator==(const Layer&) const = default;
};

const Fields<Layer>& layerFields();
/// Its name, or else that of its shape.
QString titleOf(const Layer& layer);

} // namespace kamuro
