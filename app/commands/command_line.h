#pragma once

#include "core/model/show/show.h"
#include "core/render/light/render_quality.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QSize>

namespace kamuro {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// The arguments of one run of a subcommand. Reading a malformed option records the mistake and returns the
/// default; misused() then reports it.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(kamuro::CommandLine)

public:
    enum class Option : std::uint8_t {
        Preset,
        Seed,
        Output,
        At,
        Shutter,
        Quality,
        From,
        To,
        Size,
        Fps,
        Transparent,
        SpriteSheet,
        Lift,
        Smoke,
        Scene,
        Camera,
        Sets,
        Megabytes,
        Proposal,
        Screen,
        Wait,
        Clock,
        Marker,
        Countdown,
        Endless,
        Intensity,
        Overlay,
        Calm,
        SheetTimeFormat,
        FrameRate,
        Codec,
        NoGlow,
        NoSmoke,
        AllowMissing,
        Seamless,
        Loop
    };

    /// What the positional arguments are.
    enum class Input : std::uint8_t { None, Show, Audio, Songs, Text, Pair };

    CommandLine(QString name, const QString& summary, Input input, const QList<Option>& options);

    /// Gives the exit status if that is all there is to do, as after --help.
    std::optional<Exit> parse(const QStringList& arguments);

    QStringList arguments() const { return m_parser.positionalArguments(); }
    QString firstArgument() const { return m_parser.positionalArguments().value(0); }
    QString secondArgument() const { return m_parser.positionalArguments().value(1); }
    bool has(Option option) const;
    QString text(Option option) const;
    /// Of an option that may be given several times.
    QStringList texts(Option option) const;
    double number(Option option, Range range, double byDefault);
    int whole(Option option, Range range, int byDefault);
    QSize size(Option option, QSize byDefault);
    int seed();
    RenderQuality quality(RenderQuality byDefault);

    void noteMisuse(const QString& mistake);
    /// Prints the first mistake, if there was one.
    bool misused() const;

private:
    QString m_name;
    int m_arguments;
    QList<Option> m_options;
    QCommandLineParser m_parser;
    QString m_mistake;
};

/// Writes to standard output; a result that cannot be written is a failure.
Exit printResult(const QByteArray& bytes);
Exit printResult(const QJsonObject& object);
/// Writes a line to standard error.
void printMessage(const QString& message);
Exit fail(const Error& error);

} // namespace kamuro
