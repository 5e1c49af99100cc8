#include "core/base/tr.h"
#include "core/cuesheet/export/early_ignitions.h"
#include "core/cuesheet/export/page_writer.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/export/totals.h"
#include "core/schedule/schedule.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"

#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

QString guessedText(double value, Unit unit, bool guessed)
{
    return (guessed ? "≈ " : "") + quantityText(value, unit, 1);
}

/// The preset's name, followed by the imported sheet's text if that differs.
QString effectText(const Preset& preset, const Shot& cue)
{
    const bool isSame = cue.text.isEmpty() || preset.name.startsWith(cue.text, Qt::CaseInsensitive);
    return markedName(preset) + (isSame ? QString() : u'\n' + cue.text);
}

QList<QStringList> effectRows(const Show& show, const Schedule& schedule)
{
    std::map<std::pair<QString, double>, int> counts;
    for (const ScheduledCue* scheduled : schedule.during(-HUGE_VAL, HUGE_VAL))
        ++counts[{effectText(*scheduled->preset, *show.cues.find(scheduled->cue)->shot()),
                  scheduled->preset->caliber}];
    QList<QStringList> rows;
    for (const auto& [effect, count] : counts)
        rows.append(
            {QString::number(count), effect.first, quantityText(effect.second, Unit::Millimetres, 1)});
    std::ranges::stable_sort(rows, std::greater(), [](const QStringList& row) { return row[0].toInt(); });
    return rows;
}

void print(PageWriter& pages, const Show& show, const QString& title)
{
    const Schedule schedule(show);
    pages.heading(title, 16);
    pages.note(Tr::tr("%n cue(s), %1 long. A preview: it gives no safety distances. ≈ marks a guess.",
                      nullptr, static_cast<int>(schedule.cues().size()))
                   .arg(timeText(schedule.duration(), 0)));
    if (const QString early = earlyIgnitionsText(schedule); !early.isEmpty())
        pages.note("! " + early);
    const QList<Position> positions = show.sortedPositions();
    QHash<PositionId, QString> places;
    QList<QStringList> rows;
    for (const Position& position : positions) {
        places.insert(position.id, shownName(position.name));
        rows.append({QString::number(rows.size() + 1), shownName(position.name),
                     guessedText(position.x, Unit::Metres, position.guessed),
                     guessedText(position.z, Unit::Metres, position.guessed),
                     QString::number(schedule.cuesAt(position.id))});
    }
    const Totals totals = totalsOf(schedule);
    const QList<QStringList> summary = summaryTable(totals, show.settings.currency);
    pages.heading(Tr::tr("Summary"), 12);
    pages.table(summary);
    if (!show.markers.isEmpty())
        pages.table(sectionTable(totals, show.settings.currency));
    pages.heading(Tr::tr("Site plan"), 12);
    pages.sitePlan(show, 190, true);
    pages.table({{}, Tr::tr("Position"), Tr::tr("Across"), Tr::tr("Forward"), Tr::tr("Cues")},
                {0.06, 0.5, 0.16, 0.16, 0.12}, std::exchange(rows, {}));

    pages.heading(Tr::tr("Effects"), 12);
    pages.table({Tr::tr("Count"), Tr::tr("Effect"), Tr::tr("Calibre")}, {0.1, 0.76, 0.14},
                effectRows(show, schedule));

    std::vector<const ScheduledCue*> shots = schedule.during(-HUGE_VAL, HUGE_VAL);
    std::ranges::stable_sort(shots, {}, &ScheduledCue::ignition);
    for (const ScheduledCue* scheduled : shots) {
        const Shot& cue = *show.cues.find(scheduled->cue)->shot();
        // A COBRA step is fired by hand, so only the time since the step is exact.
        const Marker* section = markerAt(show.markers, scheduled->time);
        const auto step = std::ranges::find(show.markers, cue.marker, &Marker::id);
        const QString about = step != show.markers.end() ? QStringLiteral("≈ ") : QString();
        const QString fromStep =
            about.isEmpty() ? QString()
                            : QStringLiteral("\n%1 + %2")
                                  .arg(shownName(step->name), momentText(scheduled->ignition - step->time));
        const QString pitch = cue.pitch == 0
                                  ? QString()
                                  : u'\n' + (cue.pitch > 0 ? Tr::tr("%1 forward") : Tr::tr("%1 back"))
                                                .arg(quantityText(std::abs(cue.pitch), Unit::Degrees, 1));
        rows.append(
            {(scheduled->isLitEarly() ? "! " : "") + about + momentText(scheduled->ignition) + fromStep,
             about + momentText(scheduled->time), cue.address, places.value(scheduled->position),
             guessedText(cue.angle, Unit::Degrees, cue.angleGuessed) + pitch,
             effectText(*scheduled->preset, cue),
             quantityText(scheduled->preset->caliber, Unit::Millimetres, 1),
             section != nullptr ? shownName(section->name) : QString()});
    }
    pages.heading(Tr::tr("Cues"), 12);
    pages.table({Tr::tr("Ignition"), Tr::tr("Burst time"), Tr::tr("Address"), Tr::tr("Position"),
                 Tr::tr("Angle"), Tr::tr("Effect"), Tr::tr("Calibre"), Tr::tr("Section")},
                {0.14, 0.105, 0.085, 0.12, 0.075, 0.27, 0.09, 0.115}, rows);
}

} // namespace

QByteArray cueSheetPdf(const Show& show, const QString& fileName)
{
    const QString title = show.settings.title.isEmpty() ? fileName : shownName(show.settings.title);
    return pdfOf(title, [&](PageWriter& pages) { print(pages, writtenOut(show), title); });
}

} // namespace kamuro
