#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "core/export/exporting.h"
#include "core/export/sound_export.h"

#include "core/base/files.h"
#include "core/export/export_files.h"
#include "core/export/export_request.h"
#include "core/render/scenery/photo.h"
#include <QDeadlineTimer>
#include <atomic>
#include <csignal>

namespace kamuro {
namespace {

/// Set by Ctrl+C, so that an export can clear up after itself.
std::atomic<bool>& interrupted()
{
    static std::atomic<bool> flag = false;
    return flag;
}

/// Reports every few seconds, and cancels on Ctrl+C.
Progress reporter()
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted() = true; });
    constexpr std::chrono::seconds interval(2);
    const auto nextReport = std::make_shared<std::atomic<qint64>>(QDeadlineTimer(interval).deadline());
    return Progress([nextReport, interval](double done) {
        qint64 due = *nextReport;
        if (QDeadlineTimer::current().deadline() >= due &&
            nextReport->compare_exchange_strong(due, QDeadlineTimer(interval).deadline()))
            printMessage(CommandLine::tr("%1% done").arg(static_cast<int>(100 * done)));
        return !interrupted();
    });
}

Format formatOf(CommandLine& line)
{
    using enum CommandLine::Option;
    const QString output = line.text(Output);
    if (output.isEmpty())
        line.noteMisuse(CommandLine::tr("Say where the result goes, as with -o OUT.mp4."));
    if (line.has(At) && (line.has(From) || line.has(To)))
        line.noteMisuse(CommandLine::tr("--at does not go with --from or --to."));
    if (line.has(Shutter) && !line.has(At))
        line.noteMisuse(CommandLine::tr("--shutter needs --at, which is when the shutter closes."));
    const auto hasEnding = [&](const ExportFormat& format) {
        return output.endsWith(QLatin1String(format.ending), Qt::CaseInsensitive);
    };
    auto first = std::ranges::find_if(exportFormats(), hasEnding);
    if (first == exportFormats().end()) {
        line.noteMisuse(CommandLine::tr("The name of the output must end in one of these: %1")
                            .arg(endingsOf([](const ExportFormat&) { return true; })));
        return {};
    }
    if (line.has(Codec)) {
        const auto coded = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
            return hasEnding(format) && format.codec != nullptr &&
                   line.text(Codec).compare(QLatin1String(format.codec), Qt::CaseInsensitive) == 0;
        });
        if (coded == exportFormats().end())
            line.noteMisuse(CommandLine::tr("--codec takes prores or hap, and is for .mov."));
        else
            first = coded;
    }
    if (first->layout == ExportLayout::Video || !first->hasPicture()) {
        if (line.has(At) || line.has(SpriteSheet))
            line.noteMisuse(CommandLine::tr("--at and --sheet are for pictures."));
        return first->id;
    }
    // The image formats share one file extension, so the options choose among them.
    const ExportLayout layout = line.has(At)            ? ExportLayout::Still
                                : line.has(SpriteSheet) ? ExportLayout::SpriteSheet
                                                        : ExportLayout::Sequence;
    const auto chosen = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return hasEnding(format) && format.layout == layout;
    });
    const std::array choices{line.has(At), line.has(SpriteSheet), isSequencePattern(output)};
    if (chosen != exportFormats().end() && std::ranges::count(choices, true) == 1)
        return chosen->id;
    line.noteMisuse(
        chosen == exportFormats().end()
            ? CommandLine::tr("A sprite sheet is a .png.")
            : CommandLine::tr(
                  "Give one of these: --at for one frame, %04d in the name for a sequence, or --sheet."));
    return {};
}

ExportRequest requestOf(CommandLine& line)
{
    using enum CommandLine::Option;
    ExportRequest request{.format = formatOf(line),
                          .size = line.size(Size, {}),
                          .grid = line.size(SpriteSheet, {1, 1}),
                          .shutter = line.number(Shutter, shutterTimes, 0),
                          .transparent = line.has(Transparent),
                          .loops = line.has(Seamless),
                          .withLift = line.has(Lift),
                          .quality = line.quality(RenderQuality::exact()),
                          .megabytes = line.number(Megabytes, {0.01, 1e6}, 0)};
    const TimeOptions times(line);
    request.from = line.has(At) ? line.number(At, optionSeconds, 0) : times.from;
    request.to = times.to;
    request.rate = times.rate;
    return request;
}

Show subjectOf(const LoadedInput& input, const ExportRequest& request, const CommandLine& line)
{
    using enum CommandLine::Option;
    const bool seesLift = request.from.value_or(0) < request.shutter;
    Show show = input.isSolo && (request.withLift || !seesLift)
                    ? soloExport(*input.show, request.withLift, false)
                    : *input.show;
    if (line.has(Smoke) && show.settings.smoke == 0)
        show.settings.smoke = 1;
    if (line.has(NoSmoke))
        show.settings.smoke = 0;
    if (line.has(NoGlow))
        show.settings.glow = 0;
    return show;
}

} // namespace

Exit runRender(CommandLine& line)
{
    using enum CommandLine::Option;
    ExportRequest request = requestOf(line);
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;

    const auto& input = std::get<LoadedInput>(loaded);
    request.isSolo = input.isSolo;
    const auto show = std::make_shared<const Show>(subjectOf(input, request, line));
    const Progress progress = reporter();

    // Pictures alone need the music only for its length, which is where the show may end.
    const ExportFormat& format = exportFormat(request.format);
    const bool needsMusic = format.hasSound || (format.layout != ExportLayout::Still && !request.to);
    const Result<SoundSetup> sound = needsMusic ? soundSetupOf(show, progress.heldAt(0)) : SoundSetup{show};
    if (!sound)
        return fail(sound.error());
    for (const Song& song : show->music.songs) {
        if (song.fitTo(sound->show->music.song(song.id)->length).differs)
            printMessage(aboutFile(
                song.file, CommandLine::tr("the music is not as long as it was, so its beats may not fit")));
    }

    Result<ExportPlan> planned = planExport(*sound, request);
    if (!planned)
        return fail(planned.error());
    ExportPlan& plan = *planned;
    plan.path = line.text(Output);
    plan.inputs = input.inputs;
    plan.allowsMissing = line.has(AllowMissing);
    const QString photoProblem = checkPhoto(show->settings.scene).errorMessage();
    if (const QStringList missing = missingFrom(plan, photoProblem);
        !missing.isEmpty() && !plan.allowsMissing) {
        std::ranges::for_each(missing, printMessage);
        return fail({CommandLine::tr("Nothing was written. To go ahead all the same, add --allow-missing.")});
    }
    std::ranges::for_each(remarksOn(plan, photoProblem), printMessage);
    const Result<> result = runExport(plan, progress);
    return result ? Exit::Done : fail(result.error());
}

} // namespace kamuro
