#pragma once

#include "core/fields/field.h"

namespace kamuro {

/// What a figure burns in place of its own colours.
enum class Metal : std::uint8_t { None, Gold, Silver };

/// How a figure burns; fireFields() explains each field. As it is made, it is the style Fire.
struct Fire {
    Metal metal = Metal::None;
    double weight = 1;
    double heads = 1;
    double dust = 1;
    double flames = 1;
    double grains = 1;
    double embers = 1;
    double ropes = 0;
    double darts = 0;
    double drips = 0;
    double glints = 0;
    double crackle = 0;
    double glow = 1;

    /// Whether there is more to it than the figure's stars.
    bool burns() const
    {
        return dust + flames + grains + embers + ropes + darts + drips + glints + crackle + glow > 0;
    }
    /// The most seconds for which it outlasts its stars.
    double afterglow() const;
    /// That which takes the place of the layer's, if any does.
    std::optional<Rgb> color() const;

    bool operator==(const Fire&) const = default;
};

const Fields<Fire>& fireFields();

} // namespace kamuro
