#include "app/commands/command_line.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include "core/base/limits.h"
#include <cstdio>

namespace kamuro {
namespace {

QCommandLineOption describePresenterOption(CommandLine::Option option)
{
    using enum CommandLine::Option;
    switch (option) {
    case Wait:
        return QCommandLineOption("wait", CommandLine::tr("Wait on black until Space is pressed."));
    case Clock:
        return {"clock",
                CommandLine::tr("Start so that the show, or its --marker, falls on this time of day."),
                "HH:MM[:SS]"};
    case Marker:
        return {"marker", CommandLine::tr("The marker that --clock is for."), "NAME"};
    case Countdown:
        return QCommandLineOption("countdown", CommandLine::tr("Show the time that is left until --clock."));
    case Endless:
        return QCommandLineOption(
            "endless", CommandLine::tr("Compose a show without end. With --clock, it fills the wait."));
    case Intensity:
        return {"intensity", CommandLine::tr("How full the sky of --endless is, from 0 to 1."), "N"};
    case Overlay:
        return QCommandLineOption("overlay", CommandLine::tr("Show the fireworks over the desktop."));
    case Calm:
        return QCommandLineOption("reduce-flashing",
                                  CommandLine::tr("Soften strobes and flashes, and calm the camera."));
    default:
        Q_ASSERT(option == Loop);
        return QCommandLineOption("loop", CommandLine::tr("Start again at the end."));
    }
}

QCommandLineOption describe(CommandLine::Option option)
{
    using enum CommandLine::Option;
    switch (option) {
    case Preset:
        return {"preset", CommandLine::tr("Fire this preset once: one of FILE's, or a built-in one."),
                "NAME"};
    case Seed:
        return {"seed", CommandLine::tr("Vary all that is random."), "N"};
    case Output:
        return {{"o", "output"}, CommandLine::tr("The file to write; its ending says what it is."), "OUT"};
    case Shutter:
        return {"shutter",
                CommandLine::tr("Make a photograph whose shutter is open for this long, up to --at."), "S"};
    case Quality:
        return {"quality", CommandLine::tr("Draw everything (exact), or as fast as the canvas does (live)."),
                "NAME"};
    case At:
        return {"at",
                CommandLine::tr("The time of a single frame, or of the stars after their break, in seconds."),
                "S"};
    case From:
        return {"from", CommandLine::tr("The time of the first frame (default: 0)."), "S"};
    case To:
        return {"to", CommandLine::tr("Stop before this time (default: the end of the show)."), "S"};
    case Size:
        return {"size", CommandLine::tr("The size in pixels (default: 1080p, in the show's aspect ratio)."),
                "WxH"};
    case Fps:
        return {"fps", CommandLine::tr("Frames a second (default: 60, or 25 for a GIF)."), "N"};
    case Transparent:
        return QCommandLineOption("transparent", CommandLine::tr("Leave out the sky and the ground."));
    case Screen:
        return {"screen", CommandLine::tr("The screen to fill, counted from 0 (default: the main one)."),
                "N"};
    case SpriteSheet:
        return {"sheet", CommandLine::tr("Make a sprite sheet and its JSON; --size is then one cell."),
                "COLSxROWS"};
    case Lift:
        return QCommandLineOption(
            "lift", CommandLine::tr("Start at a preset's launch, with the ground in the picture."));
    case Smoke:
        return QCommandLineOption("smoke", CommandLine::tr("Give a preset its smoke."));
    case Scene:
        return {"scene", CommandLine::tr("Use this scene: field, city, mountains, lake, plain or black."),
                "NAME"};
    case Camera:
        return {"camera",
                CommandLine::tr("Film it with this camera: fixed, keys, director or the name of a view."),
                "NAME"};
    case Sets:
        return {"sets", CommandLine::tr("Fire these sets, with the cues that are in none."), "A,B"};
    case Megabytes:
        return {"megabytes", CommandLine::tr("Make the MP4 just under this size."), "N"};
    case Proposal:
        return QCommandLineOption("proposal", CommandLine::tr("Write the PDF as a proposal for a client."));
    case SheetTimeFormat:
        return {"times",
                CommandLine::tr(
                    "How a cue sheet's times are written: seconds, milliseconds, minutes, frames or clock."),
                "FORMAT"};
    case FrameRate:
        return {"frame-rate", CommandLine::tr("Frames a second of a cue sheet's timecodes."), "N"};
    case Codec:
        return {"codec", CommandLine::tr("What a .mov holds: prores, which is the default, or hap."), "NAME"};
    case NoGlow:
        return QCommandLineOption("no-glow", CommandLine::tr("Leave out the glow."));
    case NoSmoke:
        return QCommandLineOption("no-smoke", CommandLine::tr("Leave out the smoke."));
    case AllowMissing:
        return QCommandLineOption("allow-missing",
                                  CommandLine::tr("Go ahead without a song or a photo that cannot be read."));
    case Seamless:
        return QCommandLineOption("loop",
                                  CommandLine::tr("Loop without a seam: a steady preset, or the range."));
    default:
        return describePresenterOption(option);
    }
}

QString nameOf(CommandLine::Option option)
{
    return describe(option).names().last();
}

} // namespace

CommandLine::CommandLine(QString name, const QString& summary, Input input, const QList<Option>& options)
    : m_name(std::move(name)), m_arguments(input == Input::None    ? 0
                                           : input == Input::Songs ? limits::songs
                                           : input == Input::Pair  ? 2
                                                                   : 1),
      m_options(options)
{
    m_parser.setApplicationDescription(summary);
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    m_parser.addOption({{"v", "version"}, tr("Show the version.")});
    for (const Option option : options)
        m_parser.addOption(describe(option));
    if (input == Input::Audio)
        m_parser.addPositionalArgument("AUDIO", tr("A sound or video file."));
    if (input == Input::Songs)
        m_parser.addPositionalArgument("AUDIO...", tr("Sound or video files, which play one after another."));
    if (input == Input::Text)
        m_parser.addPositionalArgument("TEXT", tr("An effect in words, in quotes."));
    if (input == Input::Pair)
        m_parser.addPositionalArgument(
            "IN OUT", tr("A .kshow, a .kpreset or a cue sheet; and one of those, or a .pdf."));
    if (input == Input::Show)
        m_parser.addPositionalArgument(
            "FILE", tr("A show, a preset file or a cue sheet (default: the demo show)."), "[FILE]");
}

std::optional<Exit> CommandLine::parse(const QStringList& arguments)
{
    if (!m_parser.parse(arguments))
        noteMisuse(m_parser.errorText());
    if (const QStringList given = m_parser.positionalArguments(); given.size() > m_arguments)
        noteMisuse(tr("Unexpected argument “%1”.").arg(given.last()));
    if (misused())
        return Exit::WrongUsage;
    if (m_parser.isSet("version"))
        return printResult("kamuro " + QCoreApplication::applicationVersion().toUtf8() + '\n');
    if (m_parser.isSet("help")) {
        QString help = m_parser.helpText();
        const QString program = QCoreApplication::arguments().first();
        return printResult(help.replace(help.indexOf(program), program.size(), m_name).toUtf8());
    }
    return {};
}

bool CommandLine::has(Option option) const
{
    return m_options.contains(option) && m_parser.isSet(nameOf(option));
}

QStringList CommandLine::texts(Option option) const
{
    return m_parser.values(nameOf(option));
}

QString CommandLine::text(Option option) const
{
    return m_parser.value(nameOf(option));
}

double CommandLine::number(Option option, Range range, double byDefault)
{
    if (!has(option))
        return byDefault;
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    const Result<> result =
        isNumber ? checkRange(value, range) : Error{tr("“%1” is not a number").arg(text(option))};
    if (result)
        return value;
    noteMisuse("--" + nameOf(option) + ": " + result.error().message);
    return byDefault;
}

int CommandLine::whole(Option option, Range range, int byDefault)
{
    const double value = number(option, range, byDefault);
    if (value != std::floor(value))
        noteMisuse(tr("--%1 takes a whole number.").arg(nameOf(option)));
    return static_cast<int>(value);
}

int CommandLine::seed()
{
    return whole(Option::Seed, {0, std::numeric_limits<int>::max()}, 1);
}

RenderQuality CommandLine::quality(RenderQuality byDefault)
{
    if (!has(Option::Quality))
        return byDefault;
    const QString name = text(Option::Quality).toLower();
    if (name != u"exact" && name != u"live")
        noteMisuse(tr("--quality takes exact or live."));
    return name == u"live" ? RenderQuality::live() : RenderQuality::exact();
}

QSize CommandLine::size(Option option, QSize byDefault)
{
    if (!has(option))
        return byDefault;
    static const QRegularExpression form(QStringLiteral(R"(^(\d{1,9})\s*[xX×]\s*(\d{1,9})$)"));
    const QRegularExpressionMatch match = form.match(text(option));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty())
        noteMisuse(option == Option::SpriteSheet
                       ? tr("--sheet takes columns and rows, such as 8x8.")
                       : tr("--size takes a width and a height, such as 1920x1080."));
    return size;
}

void CommandLine::noteMisuse(const QString& mistake)
{
    if (m_mistake.isEmpty())
        m_mistake = mistake;
}

bool CommandLine::misused() const
{
    if (!m_mistake.isEmpty())
        printMessage(m_mistake + u'\n' + tr("Try “%1 --help”.").arg(m_name));
    return !m_mistake.isEmpty();
}

Exit printResult(const QByteArray& bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == static_cast<std::size_t>(bytes.size()) &&
        std::fflush(stdout) == 0)
        return Exit::Done;
    return fail({CommandLine::tr("The result could not be written.")});
}

Exit printResult(const QJsonObject& object)
{
    return printResult(QJsonDocument(object).toJson());
}

void printMessage(const QString& message)
{
    QTextStream(stderr) << "kamuro: " << message << '\n';
}

Exit fail(const Error& error)
{
    printMessage(error.message);
    return Exit::Failed;
}

} // namespace kamuro
