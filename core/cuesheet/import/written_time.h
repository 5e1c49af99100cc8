#pragma once

#include "core/cuesheet/table/measures.h"

#include <QList>

namespace kamuro {

constexpr double secondsInHour = 3600;
constexpr double secondsInDay = 24 * secondsInHour;

/// A time as it is written in a cell, before its unit is known.
struct WrittenTime {
    QString text;
    QList<double> parts; ///< One number, or up to four that colons separate.
    bool isNegative = false;
    bool hasFraction = false;
    bool isDropFrame = false; ///< A semicolon comes before the last part.
    bool isOfDay = false;     ///< It has a date, or AM or PM.
    bool hasUnits = false;    ///< As in "1m 30s". Its one part is then in seconds, and `frames` come on top.
    double frames = 0;

    bool isBareNumber() const { return parts.size() == 1 && !hasUnits; }
    /// Whether its last part counts the frames of a second, in a column of that unit.
    bool isTimecode(SheetUnit unit) const;
    /// Its value in a column of that unit. Nothing if it is not a valid time, such as 1:75.
    std::optional<double> seconds(SheetUnit unit, double frameRate) const;
};

std::optional<WrittenTime> writtenTimeIn(const QString& text);
/// Rounds away the error of a sum of times.
double toMicroseconds(double seconds);

} // namespace kamuro
