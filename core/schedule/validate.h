#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Adds up what the presets of one show or file hold together.
class PresetTotals {
public:
    /// Names the limit that they are past with this one, if they are.
    Result<> add(const Preset& preset);

private:
    qint64 m_layers = 0;
    qint64 m_shapePoints = 0;
    qint64 m_tubes = 0;
};

/// Why the show could not be saved and opened again, if that is so: a value outside its limits, a name that
/// is missing or taken, a reference to nothing, or too many of something. Every file and every edit passes
/// this. What the show shares with `valid`, which has passed already, is not looked at again.
Result<> validate(const Show& show, const Show& valid = {});

} // namespace kamuro
