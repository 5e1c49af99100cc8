#pragma once

#include "core/model/preset/effect_kind.h"
#include "core/schedule/schedule.h"

#include <map>

namespace kamuro {

/// What a show fires, with its blocks expanded. A cake is one cue and many shots.
struct Totals {
    struct Count {
        qint64 cues = 0;
        qint64 shots = 0;
    };

    Count all;
    std::map<double, Count> byCaliber;
    std::map<EffectKind, Count> byKind;
    std::map<std::pair<double, EffectKind>, qint64> shots;
};

Totals totalsOf(const Schedule& schedule);
/// The headings; a row for each calibre with its shots of each kind, all its shots and its cues; and the
/// sums.
QList<QStringList> summaryTable(const Totals& totals);

} // namespace kamuro
