#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "app/commands/process.h"
#include "app/editor/editor.h"
#include "core/base/file_types.h"
#include "core/base/files.h"
#include "core/cuesheet/any_file.h"
#include "core/export/sound_export.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "widgets/controls/theme.h"
#include "widgets/presenter/overlay.h"
#include "widgets/presenter/presenter.h"
#include "widgets/presenter/show_losses.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace kamuro {
namespace {

Error noDisplay()
{
    return {CommandLine::tr(
        "There is no display to open a window on. “kamuro --help” lists the commands that need none.")};
}

PresenterOptions presenterOptionsOf(CommandLine& line)
{
    using enum CommandLine::Option;
    PresenterOptions options = PresenterOptions::remembered();
    options.loop = line.has(Loop);
    options.calm = options.calm || line.has(Calm);
    options.start = line.has(Clock)  ? PresenterOptions::Start::ByClock
                    : line.has(Wait) ? PresenterOptions::Start::OnSpace
                                     : PresenterOptions::Start::AtOnce;
    options.clock =
        QTime::fromString(line.text(Clock).rightJustified(
                              line.text(Clock).indexOf(u':') == 1 ? line.text(Clock).size() + 1 : 0, u'0'),
                          Qt::ISODateWithMs);
    if (line.has(Clock) ? !options.clock.isValid() : line.has(Marker))
        line.noteMisuse(CommandLine::tr("--clock takes a time of day, such as 00:00 or 21:30:15."));
    if ((line.has(Countdown) && !line.has(Clock)) || (line.has(Intensity) && !line.has(Endless)))
        line.noteMisuse(CommandLine::tr("--countdown needs --clock, and --intensity needs --endless."));
    options.countsDown = line.has(Countdown);
    options.fillsWait = line.has(Endless) && line.has(Clock);
    options.endless = line.has(Endless) && !line.has(Clock);
    options.intensity = line.number(Intensity, {0, 1}, options.intensity);
    if (!line.firstArgument().isEmpty() || line.has(Preset))
        options.source = PresenterOptions::Source::Show;
    options.overlay = line.has(Overlay);
    return options;
}

/// A show with a full site, instead of the tight framing around one preset.
ShowRef siteFor(const LoadedInput& input, const CommandLine& line)
{
    Show site = emptyShow();
    site.presets = line.has(CommandLine::Option::Preset) ? input.show->presets : input.presets;
    if (line.has(CommandLine::Option::Scene))
        site.settings.scene = {.type = input.show->settings.scene.type};
    return std::make_shared<const Show>(site);
}

} // namespace

Exit runEditor(CommandLine& line)
{
    if (const QString word = line.firstArgument();
        !word.isEmpty() && !word.contains(u'.') && !QFileInfo::exists(word))
        line.noteMisuse(CommandLine::tr("“%1” is neither a command nor a file.").arg(word));
    if (line.misused())
        return Exit::WrongUsage;

    if (!hasDisplay()) {
        // A bad file is reported here, for scripts. With a display the editor reports it, since a file
        // manager does not show standard error.
        const bool isShow =
            !line.firstArgument().isEmpty() && fileTypeOf(line.firstArgument()).kind != FileKind::Music;
        const Result<KamuroFile> file = isShow ? readAnyFile(line.firstArgument()) : KamuroFile();
        return fail(file ? noDisplay() : file.error());
    }
    theme::install();
    Editor editor(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/kamuro");
    editor.start(line.firstArgument());
    QApplication::exec();
    return Exit::Done;
}

Exit runPresent(CommandLine& line)
{
    using enum CommandLine::Option;
    const int number = line.whole(Screen, {0, 1000}, 0);
    PresenterOptions options = presenterOptionsOf(line);
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;
    const auto& input = std::get<LoadedInput>(loaded);
    const ShowRef show = options.endless && input.isSolo ? siteFor(input, line) : input.show;
    if (line.has(Marker)) {
        const auto* marker = itemNamed(show->markers, line.text(Marker));
        if (marker == nullptr)
            return fail({CommandLine::tr("The show has no marker named “%1”.").arg(line.text(Marker))});
        options.moment = marker->time;
    }
    if (!hasDisplay())
        return fail(noDisplay());
    const QList<QScreen*> screens = QGuiApplication::screens();
    if (number >= screens.size())
        return fail({CommandLine::tr("There is no screen %1; the last one is %2.")
                         .arg(number)
                         .arg(screens.size() - 1)});
    if (const Result<> result = options.overlay ? checkOverlay() : success(); !result)
        return fail(result.error());
    theme::install();
    const Result<SoundSetup> soundSetup = options.endless ? Result(SoundSetup{show}) : soundSetupOf(show);
    if (!soundSetup)
        return fail(soundSetup.error());
    if (soundSetup->recordings.isEmpty() && !soundSetup->unread.isEmpty())
        return fail({soundSetup->unread.first()});
    std::ranges::for_each(lossesOf(*soundSetup, options), printMessage);
    if (SoundDevice::list().isEmpty() && options.start != PresenterOptions::Start::AtOnce)
        printMessage(Speaker::noDeviceText());
    Presenter presenter(*soundSetup, options);
    QObject::connect(&presenter.performance().speaker(), &Speaker::silenced, printMessage);
    QObject::connect(&presenter, &Presenter::said, printMessage);
    QObject::connect(&presenter, &Presenter::closed, qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    if (const Result<> awake = presenter.checkStaysAwake(); !awake)
        printMessage(awake.error().message);
    presenter.start(screens[number]);
    if (const QString wait = presenter.performance().waitText(); !wait.isEmpty())
        printMessage(wait);
    QApplication::exec();
    return Exit::Done;
}

} // namespace kamuro
