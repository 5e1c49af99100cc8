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
        double cost = 0;
        qint64 unpricedCues = 0;
    };

    /// What is fired from one marker to the next.
    struct Section {
        Marker marker;
        Count count;
        double end = HUGE_VAL;
    };

    Count all;
    std::map<double, Count> byCaliber;
    std::map<EffectKind, Count> byKind;
    std::map<std::pair<double, EffectKind>, qint64> shots;
    /// In order of time. Cues before the first marker count for one without a name.
    QList<Section> bySection;

    bool hasCost() const { return all.cost > 0; }
    /// Those in cakes are not counted.
    qint64 shellsOver(double caliber) const;
};

Totals totalsOf(const Schedule& schedule);
/// The headings; a row for each calibre with its shots of each kind, all its shots, its cues and any cost;
/// and the sums.
QList<QStringList> summaryTable(const Totals& totals, const QString& currency);
/// The same with a row for each section.
QList<QStringList> sectionTable(const Totals& totals, const QString& currency);
QString moneyText(double amount, const QString& currency);

} // namespace kamuro
