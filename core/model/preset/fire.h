#pragma once

#include "core/fields/field.h"

namespace kamuro {

/// A metallic colour that replaces a figure's own colours.
enum class Metal : std::uint8_t { None, Gold, Silver };

/// How a figure burns; fireFields() explains each field. The defaults are the style named Fire.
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

    /// Whether it draws anything in addition to the figure's stars.
    bool burns() const
    {
        return dust + flames + grains + embers + ropes + darts + drips + glints + crackle + glow > 0;
    }
    /// The most seconds for which it outlasts its stars.
    double afterglow() const;
    /// The metal's colour, which replaces the layer's; nothing without a metal.
    std::optional<Rgb> color() const;

    bool operator==(const Fire&) const = default;
};

const Fields<Fire>& fireFields();

} // namespace kamuro
