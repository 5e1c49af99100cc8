#include "tests/support/parser_trials.h"

#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/import/sheet_import.h"
#include "core/describe/describe.h"
#include "core/format/built_in.h"
#include "core/schedule/schedule.h"
#include "core/shapes/formula/formula.h"
#include "core/store/kamuro_file.h"

namespace kamuro::test {
namespace {

QString complaintAbout(const QByteArray& saved)
{
    const Result<KamuroFile> file = parseKamuroText(QString::fromUtf8(saved));
    return file ? QString() : "What was read can be saved but not opened: " + file.error().message;
}

QString sheetTrial(const QString& text)
{
    const Result<CueSheet> sheet = sheetOf(text);
    const Result<Imported> imported = sheet ? importSheet(*sheet, builtInPresets()) : sheet.error();
    if (!imported)
        return {};
    const Result<CueSheet> again = sheetOf(QString::fromUtf8(cueSheetCsv(imported->show)));
    if (!again || again->rows.size() != imported->show.cues.size())
        return QStringLiteral("The exported sheet does not read back with a row for each cue");
    return complaintAbout(showText(imported->show));
}

/// Each cue that the show fires, by the names that a file keeps.
QList<std::tuple<qint64, QString, QString>> firedBy(const Show& show)
{
    QList<std::tuple<qint64, QString, QString>> fired;
    const Schedule schedule(show);
    for (const ScheduledCue& cue : schedule.cues()) {
        const Position* position = show.position(cue.position);
        fired.emplace_back(toMilliseconds(cue.time), cue.design->name,
                           position != nullptr ? position->name : "");
    }
    std::ranges::sort(fired);
    return fired;
}

QString showTrial(const QString& text)
{
    const Result<KamuroFile> file = parseKamuroText(text);
    if (!file)
        return {};
    if (file->show() == nullptr)
        return complaintAbout(presetsText(file->presets()));
    const QByteArray saved = showText(*file->show());
    const Result<KamuroFile> again = parseKamuroText(QString::fromUtf8(saved));
    if (!again)
        return complaintAbout(saved);
    if (!again->warnings.isEmpty() || showText(*again->show()) != saved)
        return QStringLiteral("The show changes when it is saved again");
    if (firedBy(*again->show()) != firedBy(*file->show()))
        return QStringLiteral("The saved show fires other cues");
    return {};
}

QString formulaTrial(const QString& text)
{
    const Result<Outline> outline = traceFormula({.r = text});
    for (const Contour& contour : outline ? *outline : Outline()) {
        if (!std::ranges::all_of(contour.points, [](Vec3 point) { return std::isfinite(point.length()); }))
            return QStringLiteral("A point is not a number");
    }
    return {};
}

} // namespace

QString trialOf(const QString& parser, const QString& text)
{
    if (parser == u"sheet")
        return sheetTrial(text);
    if (parser == u"show")
        return showTrial(text);
    if (parser == u"formula")
        return formulaTrial(text);
    const Result<Reading> reading = describe(text);
    return reading ? complaintAbout(presetsText({reading->preset})) : QString();
}

} // namespace kamuro::test
