#pragma once

#include "core/fields/field.h"

namespace kamuro {

enum class Origin : std::uint8_t { Break, Tube };

/// When and from where the stars of a layer leave; emissionFields() explains each field.
struct Emission {
    Origin origin = Origin::Break;
    double delay = 0;
    double duration = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Emission&) const = default;
};

const Fields<Emission>& emissionFields();

} // namespace kamuro
