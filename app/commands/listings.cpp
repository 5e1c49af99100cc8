#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/cuesheet/export/totals.h"
#include "core/export/star_export.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"

#include "core/cuesheet/export/early_ignitions.h"
#include "core/render/scenery/photo.h"
#include <QFileInfo>
#include <QJsonArray>

namespace kamuro {
namespace {

QJsonObject totalsToJson(const Totals& totals)
{
    QJsonObject byCaliber;
    for (const auto& [caliber, count] : totals.byCaliber)
        byCaliber.insert(QString::number(caliber, 'f', QLocale::FloatingPointShortest), count.shots);
    QJsonObject byKind;
    for (const auto& [kind, count] : totals.byKind)
        byKind.insert(QLatin1String(effectKinds().withValue(kind)->key), count.shots);
    return {{"cues", totals.all.cues},
            {"shots", totals.all.shots},
            {"shots_by_caliber", byCaliber},
            {"shots_by_kind", byKind},
            {"cost", std::round(100 * totals.all.cost) / 100},
            {"cues_without_price", totals.all.unpricedCues}};
}

QJsonArray markersToJson(QList<Marker> markers)
{
    std::ranges::stable_sort(markers, {}, &Marker::time);
    QJsonArray list;
    for (const Marker& marker : std::as_const(markers))
        list.append(QJsonObject{{"name", marker.name}, {"time", marker.time}});
    return list;
}

} // namespace

Exit runInfo(CommandLine& line)
{
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;
    const auto& input = std::get<LoadedInput>(loaded);
    const Show& show = *input.show;
    const auto tidy = [](double seconds) { return std::round(seconds * 1e6) / 1e6; };

    QHash<PositionId, QString> positions;
    for (const Position& position : show.positions)
        positions.insert(position.id, position.name);
    const Schedule schedule(show);
    QJsonArray cues;
    for (const ScheduledCue& scheduled : schedule.cues()) {
        QJsonObject cue{{"time", scheduled.time},
                        {"ignition", tidy(scheduled.ignition)},
                        {"preset", scheduled.design->name},
                        {"position", positions.value(scheduled.position)}};
        if (scheduled.preset != scheduled.design)
            cue.insert(u"color", signatureColor(*scheduled.preset).color().name());
        cues.append(cue);
    }
    QStringList warnings = input.warnings;
    if (const Result<> result = checkLoad(show, optionSeconds); !result)
        warnings.append(result.error().message);
    if (const QString early = earlyIgnitionsText(schedule); !early.isEmpty() && !input.isSolo)
        warnings.append(early);
    if (const Result<> result = checkPhoto(show.settings.scene); !result)
        warnings.append(result.error().message);
    for (const QString& file : show.music.files()) {
        if (!QFileInfo::exists(file))
            warnings.append(aboutFile(file, Tr::tr("there is no such file")));
    }
    return printResult(QJsonObject{{"duration", tidy(schedule.duration())},
                                   {"presets", QJsonArray::fromStringList(namesOf(input.presets))},
                                   {"cues", cues},
                                   {"markers", markersToJson(show.markers)},
                                   {"totals", totalsToJson(totalsOf(schedule))},
                                   {"warnings", QJsonArray::fromStringList(warnings)}});
}

Exit runPresets(CommandLine& /*line*/)
{
    return printResult(namesOf(builtInPresets()).join(u'\n').toUtf8() + '\n');
}

Exit runStars(CommandLine& line)
{
    const double at = line.number(CommandLine::Option::At, optionSeconds, 0);
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;
    const Schedule schedule(*std::get<LoadedInput>(loaded).show);
    if (schedule.cues().empty())
        return fail({CommandLine::tr("The show has no cues; name one of its presets with --preset.")});
    const ScheduledCue& first = schedule.first();
    return printResult(starsCsvAt(*first.preset, first.launch,
                                  line.has(CommandLine::Option::At) ? std::optional(at) : std::nullopt));
}

} // namespace kamuro
