#include "app/commands/program.h"

#include "app/commands/commands.h"
#include "app/commands/process.h"
#include "app/editor/languages.h"
#include "core/base/logging.h"

#include <QApplication>

#include <QDir>
#include <QFontDatabase>
#include <QThread>
#include <algorithm>

namespace kamuro {
namespace {

struct Command {
    QByteArray name;
    const char* summary = nullptr;
    Exit (*run)(CommandLine&) = nullptr;
    QList<CommandLine::Option> options;
    CommandLine::Input input = CommandLine::Input::Show;
    bool needsDisplay = false;
};

/// The editor, which has no name, comes first.
QList<Command> allCommands()
{
    using enum CommandLine::Option;
    using enum CommandLine::Input;
    return {
        {"",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Design fireworks, and shows of them."),
         runEditor,
         {},
         Show,
         true},
        {"present",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Play a show full screen."),
         runPresent,
         {Preset, Screen, Loop, Wait, Clock, Marker, Countdown, Endless, Intensity, Overlay, Calm, Scene,
          Camera, Sets, SheetTimeFormat, FrameRate},
         Show,
         true},
        {"render",
         QT_TRANSLATE_NOOP("kamuro::CommandLine",
                           "Write a show as video, GIF, PNG, a sprite sheet, OpenEXR, USD or WAV."),
         runRender,
         {Output,      At,          Shutter,         From,     To,    Size,         Fps,
          Transparent, SpriteSheet, Scene,           Camera,   Sets,  Preset,       Seed,
          Lift,        Smoke,       NoSmoke,         NoGlow,   Codec, AllowMissing, Seamless,
          Quality,     Megabytes,   SheetTimeFormat, FrameRate}},
        {"info",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Print a show's length, presets and cues as JSON."),
         runInfo,
         {Sets, Preset, SheetTimeFormat, FrameRate}},
        {"presets",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Print the names of the built-in presets."),
         runPresets,
         {},
         None},
        {"stars",
         QT_TRANSLATE_NOOP(
             "kamuro::CommandLine",
             "Print where the stars of a preset are at bloom, or at a time after the break, as CSV."),
         runStars,
         {Preset, Seed, At, SheetTimeFormat, FrameRate}},
        {"profile",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Time the drawing of every frame, and print JSON."),
         runProfile,
         {From, To, Size, Fps, Quality, Scene, Camera, Sets, Preset, SheetTimeFormat, FrameRate}},
        {"convert",
         QT_TRANSLATE_NOOP(
             "kamuro::CommandLine",
             "Convert between shows, presets and cue sheets, or make a preset of a picture or a model."),
         runConvert,
         {Sets, Proposal, SheetTimeFormat, FrameRate},
         Pair},
        {"describe",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Read an effect's description, and print how as JSON."),
         runDescribe,
         {Output},
         Text},
        {"beats",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Print the times of the beats of some music."),
         runBeats,
         {},
         Audio},
        {"compose",
         QT_TRANSLATE_NOOP("kamuro::CommandLine", "Write a first draft of a show for some music."),
         runCompose,
         {Output, Seed},
         Songs},
    };
}

QString summaryOf(const Command& command, const QList<Command>& commands)
{
    QString summary = CommandLine::tr(command.summary);
    if (command.name.isEmpty()) {
        summary +=
            "\n\n" + CommandLine::tr("Without a command, the editor opens. Each command has its own --help:");
        for (const Command& other : commands.mid(1))
            summary +=
                "\n  " + QString::fromLatin1(other.name).leftJustified(10) + CommandLine::tr(other.summary);
    }
    return summary;
}

/// The packages that need nothing else bring the font of the built-in texts.
void loadPackedFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList({QStringLiteral("*.ttf")}))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace

int runProgram(int argc, char** argv)
{
    prepareProcess();
    const QList<Command> commands = allCommands();
    const auto named = std::ranges::find(commands, QByteArray(argc > 1 ? argv[1] : ""), &Command::name);
    const Command& command = named != commands.end() ? *named : commands.first();

    const bool headless = prefersOffscreen() && (!command.needsDisplay || !hasDisplay());
    std::vector<char*> words(argv, argv + argc);
    QByteArray platformOption("-platform");
    QByteArray offscreen("offscreen");
    if (headless) {
        words.insert(words.begin() + 1, {platformOption.data(), offscreen.data()});
        // The offscreen platform asks for this folder and warns if it is unset, but puts nothing in it.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
            if (!message.contains(u"XDG_RUNTIME_DIR"))
                printMessage(message);
        });
    }
    int wordCount = static_cast<int>(words.size());
    words.push_back(nullptr);
    QApplication application(wordCount, words.data());
    QCoreApplication::setApplicationName(QStringLiteral("kamuro"));
    QCoreApplication::setOrganizationName(QStringLiteral("kamuro"));
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Kamuro"));
    QGuiApplication::setDesktopFileName(QStringLiteral("org.kamuro.Kamuro"));
    loadPackedFonts();
    installLanguage(chosenLanguage(), &application);

    QStringList arguments = QCoreApplication::arguments();
    qCInfo(logStart) << "Kamuro" << QCoreApplication::applicationVersion() << "with Qt" << qVersion() << "on"
                     << QSysInfo::prettyProductName() << QGuiApplication::platformName()
                     << QThread::idealThreadCount() << "threads" << arguments;
    if (!command.name.isEmpty())
        arguments.removeAt(1);
    CommandLine line(QString::fromLatin1("kamuro " + command.name).trimmed(), summaryOf(command, commands),
                     command.input, command.options);
    const std::optional<Exit> early = line.parse(arguments);
    return static_cast<int>(early ? *early : command.run(line));
}

} // namespace kamuro
