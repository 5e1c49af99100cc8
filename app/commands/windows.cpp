#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "app/editor/main_window.h"
#include "core/base/files.h"
#include "core/cuesheet/any_file.h"
#include "core/export/sound_export.h"
#include "core/model/names.h"
#include "widgets/controls/theme.h"
#include "widgets/presenter/presenter.h"

#include <QApplication>
#include <QStandardPaths>

namespace kamuro {
namespace {

Error noDisplay()
{
    return {CommandLine::tr(
        "There is no display to open a window on. “kamuro --help” lists the commands that need none.")};
}

} // namespace

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

Exit runEditor(CommandLine& line)
{
    if (!hasDisplay()) {
        // A script learns of a bad file too. With a display the editor tells, as a file manager shows no
        // messages.
        const bool isShow = !line.firstArgument().isEmpty() && !MusicActions::isMusic(line.firstArgument());
        const Result<KamuroFile> file = isShow ? readAnyFile(line.firstArgument()) : KamuroFile();
        return fail(file ? noDisplay() : file.error());
    }
    theme::install();
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/kamuro");
    window.start(line.firstArgument());
    QApplication::exec();
    return Exit::Done;
}

Exit runPresent(CommandLine& line)
{
    using enum CommandLine::Option;
    const int number = line.whole(Screen, {0, 1000}, 0);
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
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;
    const ShowRef& show = std::get<LoadedInput>(loaded).show;
    if (line.has(Marker)) {
        const auto marker = std::ranges::find(show->markers, nameKey(line.text(Marker)),
                                              [](const auto& other) { return nameKey(other.name); });
        if (marker == show->markers.end())
            return fail({CommandLine::tr("The show has no marker named “%1”.").arg(line.text(Marker))});
        options.moment = marker->time;
    }
    if (const Failure missing = checkPhoto(show->settings.scene))
        printMessage(missing->message);
    if (!hasDisplay())
        return fail(noDisplay());
    const QList<QScreen*> screens = QGuiApplication::screens();
    if (number >= screens.size())
        return fail({CommandLine::tr("There is no screen %1; the last one is %2.")
                         .arg(number)
                         .arg(screens.size() - 1)});
    QApplication::setWindowIcon(theme::icon("kamuro"));
    const Result<SoundSetup> soundSetup = soundSetupOf(show);
    if (!soundSetup)
        return fail(soundSetup.error());
    std::ranges::for_each(soundSetup->problems, printMessage);
    Presenter presenter(*soundSetup, options);
    QObject::connect(&presenter.performance().speaker(), &Speaker::silenced, printMessage);
    presenter.start(screens[number]);
    QApplication::exec();
    return Exit::Done;
}

} // namespace kamuro
