#pragma once

#include "core/cuesheet/import/cell_reader.h"
#include "core/cuesheet/import/stated_effect.h"
#include "core/model/show/cue.h"

namespace kamuro {

/// What a row says about when things happen, in seconds. It has `seen` or `ignition`.
struct RowTiming {
    std::optional<double> seen;
    std::optional<double> ignition;
    std::optional<double> delay;
    std::optional<double> prefire;
    std::optional<double> length;
    bool isExact = false;         ///< Kamuro wrote the sheet, so equal times are no slip.
    bool lengthIsOfShots = false; ///< A cake's length leaves out the lift.

    /// The prefire, if it is long enough to be a shell's lift time.
    std::optional<double> liftTime() const;
    /// A StatedEffect with the row's length and lift time.
    StatedEffect stated() const;
    /// Sets the cue's time, lift time and delay, so that it is lit when the row says.
    void schedule(Shot& shot, const ResolvedPreset& preset) const;
};

/// Nothing, with a warning, if the row has no time. A COBRA `STEP` is lit at 0.
std::optional<RowTiming> timingOf(CellReader& cells, bool isStep);

} // namespace kamuro
