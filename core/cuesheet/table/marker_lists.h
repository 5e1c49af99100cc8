#pragma once

#include "core/cuesheet/table/sheet.h"

/// The labels, markers and regions that sound and video editors export.
namespace kamuro {

/// Audacity's labels have no header: each line is a start, an end and a text. Nothing for other lines.
std::optional<char> labelDelimiterOf(const QStringList& lines);
/// Audacity writes the frequencies of a label on a line of their own.
bool holdsFrequencies(const QStringList& cells);
/// If the header is that of a list of markers, makes the sheet one, and marks its regions.
Result<> arrangeMarkerList(CueSheet& sheet);

} // namespace kamuro
