#pragma once

#include "core/fields/field.h"

namespace kamuro {

enum class CakePattern : std::uint8_t { None, Straight, Fan, Z, V, W, X, Custom };

/// Many tubes on one fuse: a pattern, or a list of its own. cakeFields() explains each field.
struct Cake {
    CakePattern pattern = CakePattern::None;
    int shots = 25;
    double duration = 10;
    int row = 5;
    double fan = 60;
    Tubes tubes;

    bool isCake() const { return pattern != CakePattern::None; }
    bool operator==(const Cake&) const = default;
};

const Fields<Cake>& cakeFields();
const kind::Choice& cakePatterns();
/// The cake's shots, or one straight shot if it is not a cake. A pattern cycles through the effect numbers
/// from 1 to `effects`.
Tubes tubesOf(const Cake& cake, int effects);

} // namespace kamuro
