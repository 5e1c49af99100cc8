#include "app/commands/commands.h"
#include "app/commands/subject.h"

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

Failure renderSequence(const Scene& scene, const FrameTimes& times, const QString& pattern)
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted() = true; });
    QElapsedTimer sinceReport;
    sinceReport.start();
    return exportSequence(scene, times, pattern, [&](int done) {
        if (sinceReport.hasExpired(2000)) {
            printMessage(CommandLine::tr("frame %1 of %2").arg(done).arg(times.count()));
            sinceReport.start();
        }
        return !interrupted();
    });
}

} // namespace

Exit runRender(CommandLine& line)
{
    using enum CommandLine::Option;
    const QString output = line.text(Output);
    if (output.isEmpty())
        line.noteMisuse(CommandLine::tr("Say where the picture goes, with -o OUT.png."));
    if (!output.endsWith(u".png", Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr("The name of the output must end in .png."));
    if (line.has(At) == isSequencePattern(output))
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
    if (line.has(At)) {
        failure = exportFrame(*scene, at, output);
    } else {
        const Result<FrameTimes> times = frames.timesOf(*scene->show);
        failure = times ? renderSequence(*scene, *times, output) : times.error();
    }
    return failure ? fail(*failure) : Exit::Done;
}

} // namespace kamuro
