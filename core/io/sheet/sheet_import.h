#pragma once

#include "core/io/sheet/sheet.h"
#include "core/io/sheet/sheet_effects.h"
#include "core/model/show.h"

namespace kamuro {

struct Imported {
    Show show; ///< Its frame is not fitted yet.
    QStringList warnings;
    QList<SheetEffect> effects;
};

/// A cue for every row that has a time. Every other row is named in the warnings, with its line.
Result<Imported> importSheet(const Sheet& sheet, const QList<PresetRef>& known,
                             const Meanings& meanings = {});

} // namespace kamuro
