#pragma once

#include "core/fields/field.h"

namespace kamuro {

/// What a file of presets says about itself, for those who are given it; packFields() explains each field. A
/// file without a name is no pack.
struct Pack {
    QString name;
    QString author;
    QString notes;
    QString contactSheet;

    bool operator==(const Pack&) const = default;
};

const Fields<Pack>& packFields();

} // namespace kamuro
