#pragma once

#include "core/cuesheet/import/sheet_import.h"

/// Cue sheets for tests, and what is asked of their cues.
namespace kamuro::test {

/// The text of a file in fixtures/sheets.
QString sheetFixture(const QString& name);
Result<Imported> imported(const QString& text, const TimeChoice& choice = {});

const ResolvedPreset& presetOfCue(const Show& show, int cue);
double ignitionOfCue(const Show& show, int cue);
double lastBreakOfCue(const Show& show, int cue);
/// One number of each cue, with spaces between them.
QString numbersOfCues(const Show& show, double Shot::* number);

} // namespace kamuro::test
