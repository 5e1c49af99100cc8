#pragma once

#include "core/cuesheet/table/sheet.h"

/// The scripts of COBRA firing systems.
namespace kamuro {

bool isCobraScript(const QStringList& lines);
/// Whether the line is a comment or a heading, neither of which is parsed for quotes.
bool isCobraComment(const QString& line);
/// Classifies the rows as settings, events or DMX lamps, and sets the header. `lines` are the file's.
void arrangeCobraScript(CueSheet& sheet, const QStringList& lines);

/// The parts of a description such as "Blue Peony {AB-12} // Left", without the part number.
struct CobraLabel {
    QString effect;
    QString position;
};

CobraLabel cobraLabelOf(const QString& description);

} // namespace kamuro
