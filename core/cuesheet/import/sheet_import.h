#pragma once

#include "core/base/progress.h"
#include "core/cuesheet/import/sheet_effects.h"
#include "core/cuesheet/import/time_choice.h"
#include "core/cuesheet/table/sheet.h"
#include "core/model/show/show.h"

namespace kamuro {

/// The result of importing a cue sheet.
struct Imported {
    Show show; ///< Its framing is not fitted yet.
    QStringList warnings;
    QList<SheetEffect> effects;
    std::optional<double> frameRate; ///< Nothing if no time counts frames.
};

/// A cue for every row that has a time. Every other row is named in the warnings, with its line, as are
/// the columns that are not used and the readings that are guesses.
Result<Imported> importSheet(const CueSheet& sheet, const QList<PresetRef>& known,
                             const Meanings& meanings = {}, const TimeChoice& choice = {},
                             const Progress& progress = {});

} // namespace kamuro
