#include "app/commands/loaded_input.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/cues/set_edits.h"
#include "core/cuesheet/any_file.h"
#include "core/export/export_request.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/schedule/framing.h"

namespace kamuro {

using Option = CommandLine::Option;

const Range optionSeconds{-600, limits::showSeconds + 600};

namespace {

TimeChoice timeChoiceOf(CommandLine& line)
{
    using enum TimeFormat;
    static const QHash<QString, TimeFormat> formats{{"seconds", Seconds}, {"milliseconds", Milliseconds},
                                                    {"ms", Milliseconds}, {"minutes", Minutes},
                                                    {"frames", Frames},   {"clock", Clock}};
    TimeChoice choice;
    if (line.has(Option::SheetTimeFormat)) {
        choice.format = formats.value(line.text(Option::SheetTimeFormat).toLower(), Automatic);
        if (choice.format == Automatic)
            line.noteMisuse(
                CommandLine::tr("--times takes seconds, milliseconds, minutes, frames or clock."));
    }
    if (line.has(Option::FrameRate))
        choice.frameRate = line.number(Option::FrameRate, timecodeRates, timecodeRates.min);
    return choice;
}

Result<KamuroFile> sourceOf(const CommandLine& line, const TimeChoice& times)
{
    if (!line.firstArgument().isEmpty())
        return readAnyFile(line.firstArgument(), times);
    return line.has(Option::Preset) ? KamuroFile{builtInPresets(), {}} : KamuroFile{demoShow(), {}};
}

Result<Show> showOf(const KamuroFile& source, const CommandLine& line, int seed)
{
    if (line.has(Option::Preset)) {
        const QString name = line.text(Option::Preset);
        if (const PresetRef preset = presetNamed(source.presets(), name))
            return soloShow(preset, seed,
                            source.show() != nullptr ? source.show()->settings : ShowSettings{});
        if (line.firstArgument().isEmpty())
            return Error{
                CommandLine::tr("There is no built-in preset named “%1”; “kamuro presets” lists them.")
                    .arg(name)};
        return Error{aboutFile(line.firstArgument(), CommandLine::tr("there is no preset named “%1”, only %2")
                                                         .arg(name, namesOf(source.presets()).join(u", ")))};
    }
    if (source.show() == nullptr)
        return soloShow(source.presets().first(), seed);
    Show show = *source.show();
    if (line.has(Option::Seed)) {
        show.cues.editEach(
            [&](Cue& cue) { cue.visit([&](auto& own) { own.seed = Rng(seed)[own.seed].seed(); }); });
    }
    return show;
}

QStringList setNamesOf(const CommandLine& line, const Show& show)
{
    QStringList names;
    for (const QString& text : line.texts(Option::Sets))
        names +=
            itemNamed(show.sets, text) != nullptr ? QStringList{text} : text.split(u',', Qt::SkipEmptyParts);
    return names;
}

/// `name` is that of a mode or of a view.
Result<> film(ShowSettings& settings, const QString& name)
{
    const kind::Choice::Option* option = cameraModes().withKey(name.toLower());

    if (option != nullptr)
        settings.camera.mode = static_cast<CameraMode>(option->value);
    else
        settings.camera = cameraFrom(*itemNamed(settings.camera.views, name));
    const CameraMode mode = settings.camera.mode;
    if (settings.cameraMode() == mode)
        return {};
    return Error{settings.scene.isFramedAsPhoto()
                     ? CommandLine::tr("A show over a photo keeps a fixed camera.")
                     : CommandLine::tr("The show has no camera keys.")};
}

} // namespace

std::variant<LoadedInput, Exit> loadInput(CommandLine& line)
{
    const int seed = line.seed();
    const TimeChoice times = timeChoiceOf(line);
    const kind::Choice::Option* scene =
        line.has(Option::Scene) ? sceneTypes().withKey(line.text(Option::Scene).toLower()) : nullptr;
    if (line.has(Option::Scene) && scene == nullptr)
        line.noteMisuse(CommandLine::tr("There is no scene named “%1”.").arg(line.text(Option::Scene)));

    if (line.misused())
        return Exit::WrongUsage;
    const Result<KamuroFile> source = sourceOf(line, times);
    Result<Show> show = source ? showOf(*source, line, seed) : source.error();
    if (!show)
        return fail(show.error());
    const QString camera = line.has(Option::Camera) ? line.text(Option::Camera) : QString();

    if (line.has(Option::Camera) && cameraModes().withKey(camera.toLower()) == nullptr &&
        itemNamed(show->settings.camera.views, camera) == nullptr)
        line.noteMisuse(
            CommandLine::tr("--camera takes fixed, keys, director or the name of one of the show’s views."));
    if (line.misused())
        return Exit::WrongUsage;
    if (line.has(Option::Sets))
        show = withOnlySets(*show, setNamesOf(line, *show));
    if (!show)
        return fail(show.error());
    if (scene != nullptr)
        show->settings.scene = standingIn(show->settings.scene, static_cast<SceneType>(scene->value));
    if (const Result<> result = line.has(Option::Camera) ? film(show->settings, camera) : success(); !result)
        return fail(result.error());
    for (const QString& warning : source->warnings)
        printMessage(warning);
    return LoadedInput{std::make_shared<const Show>(*show),
                       line.firstArgument().isEmpty() ? show->presets : source->presets(),
                       source->warnings,
                       line.has(Option::Preset) || source->show() == nullptr,
                       QStringList{line.firstArgument()} +
                           mediaPaths(source->show() != nullptr ? *source->show() : Show()),
                       source->pack};
}

TimeOptions::TimeOptions(CommandLine& line)
{
    const auto given = [&](Option option, Range range) {
        return line.has(option) ? std::optional(line.number(option, range, range.max)) : std::nullopt;
    };
    from = given(Option::From, optionSeconds);
    to = given(Option::To, optionSeconds);
    rate = given(Option::Fps, {0.01, 1000});
    if (to && of({}).count() == 0)
        line.noteMisuse(CommandLine::tr("--to must be later than --from."));
}

FrameTimes TimeOptions::of(const Show& show) const
{
    return {from.value_or(0), to ? *to : durationOf(show), rate.value_or(usualExportRate)};
}

} // namespace kamuro
