#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/compose/compose.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "core/music/song_edits.h"
#include "core/schedule/validate.h"
#include "core/sound/beats.h"
#include "core/store/kamuro_file.h"
#include "core/text/time_text.h"

#include <QFileInfo>

namespace kamuro {
namespace {

bool namesNoMusic(CommandLine& line)
{
    if (line.firstArgument().isEmpty())
        line.noteMisuse(CommandLine::tr("Name a sound or video file."));
    return line.misused();
}

Result<AnalysedMusic> analyse(const QString& path)
{
    Result<AnalysedMusic> music = analyseMusic(QFileInfo(path).absoluteFilePath(), true);
    if (!music || music->rhythm.beats.isEmpty())
        return Error{aboutFile(path, music ? CommandLine::tr("no beat was found in the sound")
                                           : music.error().message)};
    if (!music->recording->damage().isEmpty())
        printMessage(music->recording->damage());
    if (music->rhythm.doubtful)
        printMessage(aboutFile(path, CommandLine::tr("the beats are doubtful; check them in the editor")));
    for (qsizetype edge = 0; edge + 1 < music->rhythm.doubts.size(); edge += 2)
        printMessage(aboutFile(path, CommandLine::tr("the beats are doubtful from %1 to %2")
                                         .arg(timeText(music->rhythm.doubts[edge], 0),
                                              timeText(music->rhythm.doubts[edge + 1], 0))));
    return music;
}

} // namespace

Exit runBeats(CommandLine& line)
{
    if (namesNoMusic(line))
        return Exit::WrongUsage;
    const Result<AnalysedMusic> music = analyse(line.firstArgument());
    if (!music)
        return fail(music.error());
    QByteArray lines;
    for (const double beat : music->rhythm.beats)
        lines += QByteArray::number(beat, 'f', 3) + '\n';
    return printResult(lines);
}

Exit runCompose(CommandLine& line)
{
    const QString output = line.text(CommandLine::Option::Output);
    if (!output.endsWith(u".kshow", Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr("Say where the show goes, with -o OUT.kshow."));
    const int seed = line.seed();
    if (namesNoMusic(line))
        return Exit::WrongUsage;
    Result<Show> show = emptyShow();
    show->settings.title = QFileInfo(line.firstArgument()).completeBaseName().left(limits::nameLength);
    Recordings recordings;
    for (const QString& path : line.arguments()) {
        const Result<AnalysedMusic> music = analyse(path);
        if (!music)
            return fail(music.error());
        recordings.insert(music->recording->path(), music->recording);
        show = withSongAdded(*show, music->song());
        if (!show)
            return fail(show.error());
    }
    show = composed(*show, recordings, {.presets = builtInPresets(), .seed = seed});
    if (const Result<> result = show ? validate(*show) : show.error(); !result)
        return fail({aboutFile(line.firstArgument(), result.error().message)});
    const Result<> result = saveShow(output, *show);
    return result ? Exit::Done : fail(result.error());
}

} // namespace kamuro
