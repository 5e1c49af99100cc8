#pragma once

#include "core/base/result.h"
#include "core/cuesheet/import/written_time.h"

/// Works out the unit of a column of cue times from the times themselves.
namespace kamuro {

struct TimeVerdict {
    SheetUnit unit = SheetUnit::None;
    QString otherOptions; ///< If it is a guess, the options that give the other readings.
};

/// `stated` is the heading's unit, or None. The error names the readings that are about as likely.
Result<TimeVerdict> judgeTimes(const QList<WrittenTime>& times, SheetUnit stated);

/// Times of day in seconds and in order. In a show that runs past midnight, the last are over 24 hours.
QList<double> inOrderOfNight(QList<double> seconds);

/// The times that are written unlike the others, and may mean something else: +2 after 5, or 1.05 among 0:30
/// and 1:20.
QList<WrittenTime> oddTimesAmong(const QList<WrittenTime>& times, SheetUnit unit);

} // namespace kamuro
