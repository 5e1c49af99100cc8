#include "core/cuesheet/export/totals.h"

#include "core/base/tr.h"

#include <QLocale>

namespace kamuro {

Totals totalsOf(const Schedule& schedule)
{
    Totals totals;
    for (const ScheduledCue& cue : schedule.cues()) {
        const EffectKind kind = kindOf(*cue.design);
        const qint64 shots = cue.extent.tubes.size();
        for (Totals::Count* count :
             {&totals.all, &totals.byCaliber[cue.design->caliber], &totals.byKind[kind]}) {
            ++count->cues;
            count->shots += shots;
        }
        totals.shots[{cue.design->caliber, kind}] += shots;
    }
    return totals;
}

QList<QStringList> summaryTable(const Totals& totals)
{
    const auto number = [](qint64 count) { return QLocale().toString(count); };
    QStringList headings{Tr::tr("Calibre")};
    QStringList sums{Tr::tr("Total")};
    for (const auto& [kind, count] : totals.byKind) {
        headings.append(fieldText(effectKinds().withValue(kind)->label));
        sums.append(number(count.shots));
    }
    QList<QStringList> rows{headings + QStringList{Tr::tr("Shots"), Tr::tr("Cues")}};
    for (const auto& [caliber, count] : totals.byCaliber) {
        QStringList row{quantityText(caliber, Unit::Millimetres, 1)};
        for (const auto& ofKind : totals.byKind) {
            const auto shots = totals.shots.find({caliber, ofKind.first});
            row.append(shots != totals.shots.end() ? number(shots->second) : QString());
        }
        rows.append(row + QStringList{number(count.shots), number(count.cues)});
    }
    rows.append(sums + QStringList{number(totals.all.shots), number(totals.all.cues)});
    return rows;
}

} // namespace kamuro
