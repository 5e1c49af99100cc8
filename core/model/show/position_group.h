#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// What the positions of one group may fire; groupFields() explains each field.
struct PositionGroup {
    QString name;
    bool shells = true;
    bool cakes = true;
    bool comets = true;
    bool fountains = true;
    double caliber = calibers.max;

    bool mayFire(const Preset& preset) const;
    bool operator==(const PositionGroup&) const = default;
};

const Fields<PositionGroup>& groupFields();

} // namespace kamuro
