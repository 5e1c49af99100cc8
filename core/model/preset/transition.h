#pragma once

#include "core/fields/field.h"

namespace kamuro {

enum class MorphWay : std::uint8_t { Flow, Swirl, Burst };

constexpr Range morphTimes{0.2, 20};

/// How stars travel to a further figure; transitionFields() explains each field.
struct Transition {
    double duration = 1.5;
    MorphWay way = MorphWay::Flow;

    bool operator==(const Transition&) const = default;
};

const Fields<Transition>& transitionFields();

} // namespace kamuro
