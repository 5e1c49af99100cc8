#include "app/commands/commands.h"
#include "app/commands/subject.h"
#include "core/io/sound_export.h"

#include <QElapsedTimer>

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
Proceed reporter()
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted() = true; });
    const auto sinceReport = std::make_shared<QElapsedTimer>();
    sinceReport->start();
    return [sinceReport](double done) {
        if (sinceReport->hasExpired(2000)) {
            printMessage(CommandLine::tr("%1% done").arg(static_cast<int>(100 * done)));
            sinceReport->start();
        }
        return !interrupted();
    };
}

Failure renderSound(const ShowRef& show, const FrameOptions& frames, const QString& path)
{
    const Proceed proceed = reporter();
    const Result<Score> score = scoreOf(show, partOf(proceed, 0, 0.3));
    const Result<FrameTimes> times = score ? frames.timesOf(*score->show) : score.error();
    return times ? exportSound(*score, {times->from, times->to}, path, partOf(proceed, 0.3, 1))
                 : times.error();
}

} // namespace

Exit runRender(CommandLine& line)
{
    using enum CommandLine::Option;
    const QString output = line.text(Output);
    if (output.isEmpty())
        line.noteMisuse(CommandLine::tr("Say where the picture goes, with -o OUT.png."));
    const bool isSound = output.endsWith(u".wav", Qt::CaseInsensitive);
    if (!isSound && !output.endsWith(u".png", Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr("The name of the output must end in .png or .wav."));
    if (!isSound && line.has(At) == isSequencePattern(output))
        line.noteMisuse(
            CommandLine::tr("Give either --at for one frame, or %04d in the name for a sequence."));
    if (line.has(At) && (line.has(From) || line.has(To)))
        line.noteMisuse(CommandLine::tr("--at does not go with --from or --to."));
    const double at = line.number(At, optionSeconds, 0);
    const FrameOptions frames(line);
    const auto loaded = loadSubject(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;

    const Result<Scene> scene = frames.sceneOf(std::get<Subject>(loaded).show);
    if (!scene)
        return fail(scene.error());
    Failure failure;
    if (isSound) {
        failure = renderSound(scene->show, frames, output);
    } else if (line.has(At)) {
        failure = exportFrame(*scene, at, output);
    } else {
        const Result<FrameTimes> times = frames.timesOf(*scene->show);
        failure = times ? exportSequence(*scene, *times, output, reporter()) : times.error();
    }
    return failure ? fail(*failure) : Exit::Done;
}

} // namespace kamuro
