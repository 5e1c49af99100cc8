#pragma once

#include "core/fields/field.h"
#include <array>

namespace kamuro {

/// How a figure moves while it holds; animationFields() explains each field. Times count from the bloom time.
struct Animation {
    Keyframes scale;
    Keyframes rotation;
    Keyframes turn;
    Keyframes tilt;
    Keyframes x;
    Keyframes y;
    Keyframes z;
    Keyframes fold;
    Keyframes wave;
    bool loops = false;
    bool isSmooth = false;
    bool isOnBeats = false;

    bool isEmpty() const;
    /// The value of one of its curves. In a loop, each curve repeats after its own last key. One that ends
    /// neither where it began nor whole turns from there goes back and forth.
    double valueAt(Keyframes Animation::* curve, double time) const;

    bool operator==(const Animation&) const = default;
};

/// The members of Animation that are curves.
inline constexpr std::array animationCurves{&Animation::scale, &Animation::rotation, &Animation::turn,
                                            &Animation::tilt,  &Animation::x,        &Animation::y,
                                            &Animation::z,     &Animation::fold,     &Animation::wave};

const Fields<Animation>& animationFields();
const Field<Animation>& fieldOfCurve(Keyframes Animation::* curve);
const kind::KeyList& kindOfCurve(Keyframes Animation::* curve);

} // namespace kamuro
