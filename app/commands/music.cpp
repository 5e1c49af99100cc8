#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/edit/compose/compose.h"
#include "core/edit/cue_edits.h"
#include "core/format/built_in.h"
#include "core/sound/beats.h"
#include "core/store/kamuro_file.h"

#include <QFileInfo>

namespace kamuro {
namespace {

struct AnalysedMusic {
    RecordingRef recording;
    Rhythm rhythm;
};

std::variant<AnalysedMusic, Exit> hear(CommandLine& line)
{
    if (line.firstArgument().isEmpty())
        line.noteMisuse(CommandLine::tr("Name a sound or video file."));
    if (line.misused())
        return Exit::WrongUsage;
    const Result<RecordingRef> recording =
        Recording::decode(QFileInfo(line.firstArgument()).absoluteFilePath());
    const Result<Rhythm> rhythm = recording ? findRhythm(**recording) : recording.error();
    if (!rhythm || rhythm->beats.isEmpty())
        return fail(
            {aboutFile(line.firstArgument(),
                       rhythm ? CommandLine::tr("no beat was found in the sound") : rhythm.error().message)});
    if (!(*recording)->damage().isEmpty())
        printMessage((*recording)->damage());
    if (rhythm->doubtful)
        printMessage(aboutFile(line.firstArgument(),
                               CommandLine::tr("the beats are doubtful; check them in the editor")));
    return AnalysedMusic{*recording, *rhythm};
}

} // namespace

Exit runBeats(CommandLine& line)
{
    const auto heard = hear(line);
    if (const auto* exit = std::get_if<Exit>(&heard))
        return *exit;
    QByteArray lines;
    for (const double beat : std::get<AnalysedMusic>(heard).rhythm.beats)
        lines += QByteArray::number(beat, 'f', 3) + '\n';
    return printResult(lines);
}

Exit runCompose(CommandLine& line)
{
    const QString output = line.text(CommandLine::Option::Output);
    if (!output.endsWith(u".kshow", Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr("Say where the show goes, with -o OUT.kshow."));
    const int seed = line.seed();
    const auto heard = hear(line);
    if (const auto* exit = std::get_if<Exit>(&heard))
        return *exit;
    const auto& [recording, rhythm] = std::get<AnalysedMusic>(heard);
    Show show = emptyShow();
    show.settings.title = QFileInfo(line.firstArgument()).completeBaseName().left(limits::nameLength);
    show.music.songs = {{.file = recording->path(), .length = recording->seconds(), .rhythm = rhythm}};
    const Result<Show> draft = composed(show, *recording, {.presets = builtInPresets(), .seed = seed});
    const Failure failure =
        draft ? saveShow(output, *draft) : Error{aboutFile(line.firstArgument(), draft.error().message)};
    return failure ? fail(*failure) : Exit::Done;
}

} // namespace kamuro
