#pragma once

#include "core/fields/field.h"

namespace kamuro {

enum class SparkType : std::uint8_t { None, Gold, Silver, Charcoal, Colored };

/// The trail of sparks that a star, or a rising shell, leaves behind.
struct Sparks {
    SparkType type = SparkType::None;
    double amount = 1;
    double life = 0.9;
    double brightness = 1;
    double spread = 3.5;
    double glitter = 0;

    bool shown() const { return type != SparkType::None; }
    /// Seconds for which sparks outlast their star.
    double afterglow() const { return shown() ? life : 0; }
    bool operator==(const Sparks&) const = default;
};

/// The sparks that a star changes to as it burns; laterSparkFields() explains each field.
struct LaterSparks {
    SparkType type = SparkType::None; ///< With none, there is no change.
    double at = 0.5;
    double amount = 1.5;
    double glitter = 0.8;

    bool shown() const { return type != SparkType::None; }
    /// The later sparks in full. Their life, brightness and spread are taken from `first`.
    Sparks after(const Sparks& first) const
    {
        return {type, amount, first.life, first.brightness, first.spread, glitter};
    }
    bool operator==(const LaterSparks&) const = default;
};

Fields<LaterSparks> laterSparkFields();
/// `label` and `tooltip` are those of the field "type", which heads the others.
Fields<Sparks> sparkFields(const char* label, const char* tooltip, Section section);

} // namespace kamuro
