#include "app/commands/subject.h"

#include "core/io/built_in.h"
#include "core/io/files.h"
#include "core/io/kamuro_file.h"
#include "core/model/dice.h"
#include "core/model/limits.h"
#include "core/model/names.h"
#include "core/sim/framing.h"

namespace kamuro {

using Option = CommandLine::Option;

const Range optionSeconds{-600, limits::showSeconds + 600};

namespace {

Result<KamuroFile> sourceOf(const CommandLine& line)
{
    if (!line.file().isEmpty())
        return readKamuroFile(line.file());
    return line.has(Option::Preset) ? KamuroFile{builtInPresets(), {}} : KamuroFile{demoShow(), {}};
}

Result<Show> showOf(const KamuroFile& source, const CommandLine& line, int seed)
{
    if (line.has(Option::Preset)) {
        const QString name = line.text(Option::Preset);
        if (const PresetRef preset = presetNamed(source.presets(), name))
            return soloShow(preset, seed,
                            source.show() != nullptr ? source.show()->settings : ShowSettings{});
        if (line.file().isEmpty())
            return Error{
                CommandLine::tr("There is no built-in preset named “%1”; “kamuro presets” lists them.")
                    .arg(name)};
        return Error{aboutFile(line.file(), CommandLine::tr("there is no preset named “%1”, only %2")
                                                .arg(name, namesOf(source.presets()).join(u", ")))};
    }
    if (source.show() == nullptr)
        return soloShow(source.presets().first(), seed);
    Show show = *source.show();
    if (line.has(Option::Seed)) {
        show.cues.editEach([&](Cue& cue) { cue.seed = Dice(seed)[cue.seed].seed(); });
    }
    return show;
}

} // namespace

std::variant<Subject, Exit> loadSubject(CommandLine& line)
{
    const int seed = line.seed();
    if (line.misused())
        return Exit::WrongUsage;
    const Result<KamuroFile> source = sourceOf(line);
    const Result<Show> show = source ? showOf(*source, line, seed) : source.error();
    if (!show)
        return fail(show.error());
    for (const QString& warning : source->warnings)
        printMessage(warning);
    return Subject{std::make_shared<const Show>(*show),
                   namesOf(line.file().isEmpty() ? show->presets : source->presets()), source->warnings};
}

FrameOptions::FrameOptions(CommandLine& line)
    : m_size(line.size()),
      m_background(line.has(Option::Transparent) ? Background::Transparent : Background::NightSky),
      m_times{line.number(Option::From, optionSeconds, 0), line.number(Option::To, optionSeconds, 0),
              line.number(Option::Fps, {0.01, 1000}, 60)},
      m_toTheEnd(!line.has(Option::To))
{
    if (!m_toTheEnd && m_times.count() == 0)
        line.noteMisuse(CommandLine::tr("--to must be later than --from."));
}

Result<Scene> FrameOptions::sceneOf(const ShowRef& show) const
{
    // The limit holds for an upright frame too, turned on its side.
    if (std::max(m_size.width(), m_size.height()) > limits::frameWidth ||
        std::min(m_size.width(), m_size.height()) > limits::frameHeight) {
        return Error{CommandLine::tr("%1×%2 is past the limit of %3×%4 for a frame.")
                         .arg(m_size.width())
                         .arg(m_size.height())
                         .arg(limits::frameWidth)
                         .arg(limits::frameHeight)};
    }
    return Scene::of(show, m_size, m_background);
}

Result<FrameTimes> FrameOptions::timesOf(const Show& show) const
{
    FrameTimes times = m_times;
    if (m_toTheEnd)
        times.to = Schedule(show).duration();
    if (times.count() == 0)
        return Error{CommandLine::tr("There are no frames: the show ends at %1 s.").arg(times.to, 0, 'f', 2)};
    return times;
}

} // namespace kamuro
