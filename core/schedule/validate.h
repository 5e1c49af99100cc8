#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Sums the layers, shape points and tubes of the presets of one show or file, to check their limits.
class PresetTotals {
public:
    /// Adds a preset. The error names the limit that the totals exceed.
    Result<> add(const Preset& preset);

private:
    qint64 m_layers = 0;
    qint64 m_shapePoints = 0;
    qint64 m_tubes = 0;
};

/// Checks that the show can be saved and opened again. It fails for a value outside its limits, a missing or
/// duplicate name, a dangling reference, or too many of something. It runs on every file and every edit. Data
/// shared with `valid`, a show that has already passed, is skipped.
Result<> validate(const Show& show, const Show& valid = {});

} // namespace kamuro
