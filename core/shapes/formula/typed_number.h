#pragma once

#include "core/base/result.h"
#include "core/model/show/beat_grid.h"
#include "core/text/units.h"

namespace kamuro {

/// What someone has typed into a number field, in the unit that the field shows.
struct TypedNumber {
    double number = 0;
    /// It is to be added to what the field holds.
    bool relative = false;
};

/// Reads a number or a sum such as 99.82-10 or 3*1,5, with or without the unit's sign. Seconds may be written
/// as on a clock, and are relative if a sign leads them. `whole` says that the field takes no fractions.
/// With `bars`, a time may be a bar and a beat: 17|3, b17.3 or bar 17.
Result<TypedNumber> typedNumber(const QString& text, Unit unit, bool whole = false,
                                const BeatGrid* bars = nullptr);

} // namespace kamuro
