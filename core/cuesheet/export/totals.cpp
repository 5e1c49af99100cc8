#include "core/cuesheet/export/totals.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"

#include <QLocale>

namespace kamuro {

namespace {

QString number(qint64 count)
{
    return QLocale().toString(count);
}

QStringList countHeadings(const Totals& totals)
{
    return QStringList{Tr::tr("Shots"), Tr::tr("Cues"), Tr::tr("Cost")}.first(totals.hasCost() ? 3 : 2);
}

QStringList countCells(const Totals::Count& count, const Totals& totals, const QString& currency)
{
    const QString known = moneyText(count.cost, currency);
    const QString cost = count.unpricedCues == 0            ? known
                         : count.unpricedCues == count.cues ? Tr::tr("no price")
                                                            : "≥ " + known;
    return QStringList{number(count.shots), number(count.cues), cost}.first(totals.hasCost() ? 3 : 2);
}

} // namespace

QString moneyText(double amount, const QString& currency)
{
    return (QLocale().toString(amount, 'f', 2) + u' ' + currency).trimmed();
}

qint64 Totals::shellsOver(double caliber) const
{
    qint64 shells = 0;
    for (const auto& [key, count] : shots)
        shells += key.first > caliber && key.second == EffectKind::Shell ? count : 0;
    return shells;
}

QList<QStringList> sectionTable(const Totals& totals, const QString& currency)
{
    QList<QStringList> rows{QStringList{Tr::tr("Section"), Tr::tr("From")} + countHeadings(totals)};
    for (const auto& [marker, count, end] : totals.bySection)
        rows.append(QStringList{shownName(marker.name), timeText(marker.time, 0)} +
                    countCells(count, totals, currency));
    rows.append(QStringList{Tr::tr("Total"), {}} + countCells(totals.all, totals, currency));
    return rows;
}

Totals totalsOf(const Schedule& schedule)
{
    Totals totals;
    QList<Marker> markers = schedule.show().markers;
    std::ranges::stable_sort(markers, {}, &Marker::time);
    auto next = markers.cbegin();
    for (const ScheduledCue& cue : schedule.cues()) {
        const EffectKind kind = kindOf(*cue.design);
        const qint64 shots = cue.extent.tubes.size();
        for (; next != markers.cend() && next->time <= cue.time; ++next)
            totals.bySection.append({.marker = *next});
        if (totals.bySection.isEmpty())
            totals.bySection.emplace_back();
        totals.bySection.last().end = next != markers.cend() ? next->time : HUGE_VAL;
        const std::optional<double> price = priceOfCue(schedule.show().prices, *cue.design, shots);

        for (Totals::Count* count : {&totals.bySection.last().count, &totals.all,
                                     &totals.byCaliber[cue.design->caliber], &totals.byKind[kind]}) {
            ++count->cues;
            count->shots += shots;
            count->cost += price.value_or(0);
            count->unpricedCues += price ? 0 : 1;
        }
        totals.shots[{cue.design->caliber, kind}] += shots;
    }
    return totals;
}

QList<QStringList> summaryTable(const Totals& totals, const QString& currency)
{

    QStringList headings{Tr::tr("Calibre")};
    QStringList sums{Tr::tr("Total")};
    for (const auto& [kind, count] : totals.byKind) {
        headings.append(fieldText(effectKinds().withValue(kind)->label));
        sums.append(number(count.shots));
    }
    QList<QStringList> rows{headings + countHeadings(totals)};
    for (const auto& [caliber, count] : totals.byCaliber) {
        QStringList row{quantityText(caliber, Unit::Millimetres, 1)};
        for (const auto& ofKind : totals.byKind) {
            const auto shots = totals.shots.find({caliber, ofKind.first});
            row.append(shots != totals.shots.end() ? number(shots->second) : QString());
        }
        rows.append(row + countCells(count, totals, currency));
    }
    rows.append(sums + countCells(totals.all, totals, currency));
    return rows;
}

} // namespace kamuro
