#pragma once

#include "core/cuesheet/table/measures.h"

#include <QStringList>

/// The words and the unit in the heading of a column.
namespace kamuro {

/// A heading in lower case, without punctuation, a frame rate or "24h".
struct Heading {
    QStringList words;
    QStringList bracketed;
};

Heading headingOf(const QString& text);
SheetUnit unitInHeading(const QString& text, Quantity quantity);
/// In frames a second, as in "Timecode (25 fps)". For "mm:ss:cc" it is 100.
std::optional<double> frameRateInHeading(const QString& text);
/// Whether the text is nothing but a unit, such as "(ms)".
bool isUnitText(const QString& text);

} // namespace kamuro
