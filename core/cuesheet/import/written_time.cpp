#include "core/cuesheet/import/written_time.h"

#include "core/text/time_text.h"

#include <QRegularExpression>

#include <cmath>

namespace kamuro {
namespace {

constexpr double sixty = 60;

/// The parts as the digits of a number in base 60, most significant first.
std::optional<double> inBaseSixty(const QList<double>& parts)
{
    double sum = parts.first();
    for (const double part : parts.mid(1)) {
        if (part >= sixty)
            return {};
        sum = sum * sixty + part;
    }
    return sum;
}

std::optional<double> timecodeSeconds(const WrittenTime& time, double frameRate)
{
    const double counted = std::round(frameRate);
    const std::optional<double> whole = inBaseSixty(time.parts.first(time.parts.size() - 1));
    if (!whole || time.parts.last() >= counted)
        return {};
    double frames = *whole * counted + time.parts.last();
    // At 29.97, drop-frame timecode skips two numbers in every minute but each tenth.
    constexpr double framesForEachSkip = 15;
    if (time.isDropFrame && frameRate != counted && std::fmod(counted, framesForEachSkip) == 0) {
        const double minutes = std::floor(*whole / sixty);
        frames -= counted / framesForEachSkip * (minutes - std::floor(minutes / 10));
    }
    return frames / frameRate;
}

std::optional<double> numberSeconds(double number, SheetUnit unit, double frameRate)
{
    if (unit == SheetUnit::Frames)
        return number / frameRate;
    if (unit != SheetUnit::MinutesPointSeconds && unit != SheetUnit::TimeOfDay)
        return number * sizeOf(unit);
    // The two decimals are sixtieths: 1.30 is read as 1:30.
    const double whole = std::floor(number);
    const std::optional<double> sum = inBaseSixty({whole, std::round((number - whole) * 1e6) / 1e4});
    return sum && unit == SheetUnit::TimeOfDay ? *sum * sixty : sum;
}

bool readColons(const QString& text, WrittenTime& time)
{
    static const QRegularExpression form(QStringLiteral(
        R"(^(?<date>\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}[ t,]+)?(?<parts>\d+(?:[:;]\d+){0,3})(?<fraction>[.,]\d*)?)"
        R"( ?(?:(?<half>[ap])\.?m\.?|(?<day>uhr|z|\+\d\d:\d\d)|(?<elapsed>s|secs?|seconds?|mins?))?$)"));
    static const QRegularExpression colon(QStringLiteral("[:;]"));
    const QRegularExpressionMatch match = form.match(text);
    const QString half = match.captured(u"half");
    QStringList parts = match.captured(u"parts").split(colon);
    if (!match.hasMatch() || (parts.size() == 1 && half.isEmpty()))
        return false;
    QString fraction = match.captured(u"fraction");
    // Three digits after the seconds are milliseconds.
    if (parts.size() > 2 && parts.last().size() == 3 && fraction.isEmpty())
        fraction = u'.' + parts.takeLast();
    time.isOfDay = !half.isEmpty() || match.capturedLength(u"date") > 0 || match.capturedLength(u"day") > 0;
    time.hasFraction = !fraction.isEmpty();
    time.isDropFrame = parts.size() > 2 && text.contains(u';' + parts.last());
    parts.last() += fraction;
    for (const QString& part : std::as_const(parts))
        time.parts.append(numberIn(part).value_or(HUGE_VAL));
    if (!half.isEmpty()) {
        constexpr double noon = 12;
        if (time.parts.size() == 1 && time.hasFraction)
            return false;
        time.parts.first() = std::fmod(time.parts.first(), noon) + (half == u"p" ? noon : 0);
        time.parts.resize(std::max<qsizetype>(time.parts.size(), 2));
    }
    if (match.capturedLength(u"elapsed") > 0 && time.parts.size() <= 3) {
        const std::optional<double> seconds = inBaseSixty(time.parts);
        time.parts = {seconds.value_or(0)};
        time.hasUnits = true;
        return seconds.has_value();
    }
    return true;
}

bool readUnits(const QString& text, WrittenTime& time)
{
    static const QRegularExpression term(QStringLiteral(R"(\G(\.?\d[\d.,]*) ?([^\d\s.,]+)[.,]? ?)"));
    double seconds = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(text)) {
        const SheetUnit unit = unitNamed(match.captured(2), Quantity::Time);
        QString digits = match.captured(1);
        static const QRegularExpression thousands(QStringLiteral(R"(^[1-9]\d{0,2}[.,]\d{3}$)"));
        // Nobody times a firework to a thousandth of a millisecond.
        if (unit == SheetUnit::Milliseconds && digits.contains(thousands))
            digits.remove(u',').remove(u'.');
        const std::optional<double> number = groupedNumberIn(digits);
        if (unit == SheetUnit::None || !number)
            return false;
        if (unit == SheetUnit::Frames)
            time.frames += *number;
        else
            seconds += *number * sizeOf(unit);
        end = match.capturedEnd();
    }
    time.parts = {seconds};
    time.hasUnits = true;
    return end > 0 && end == text.size();
}

} // namespace

bool WrittenTime::isTimecode(SheetUnit unit) const
{
    if (parts.size() == 3)
        return isDropFrame || (unit == SheetUnit::Frames && !hasFraction && !isOfDay);
    return parts.size() > 3;
}

std::optional<double> WrittenTime::seconds(SheetUnit unit, double frameRate) const
{
    const bool startsWithHours = isOfDay || unit == SheetUnit::TimeOfDay || unit == SheetUnit::HoursMinutes ||
                                 unit == SheetUnit::Hours;
    std::optional<double> sum;
    if (hasUnits)
        sum = parts.first() + frames / frameRate;
    else if (parts.size() == 1)
        sum = numberSeconds(parts.first(), unit, frameRate);
    else if (isTimecode(unit))
        sum = timecodeSeconds(*this, frameRate);
    else if (parts.size() == 2 && startsWithHours)
        sum = inBaseSixty(parts + QList{0.0});
    else
        sum = inBaseSixty(parts);
    if (!sum || !std::isfinite(*sum))
        return {};
    return isNegative ? -*sum : *sum;
}

std::optional<WrittenTime> writtenTimeIn(const QString& text)
{
    WrittenTime time{.text = text};
    QString rest = text.normalized(QString::NormalizationForm_KC).trimmed().toLower();
    time.isNegative = rest.startsWith(u'-') || rest.startsWith(u'−');
    if (time.isNegative)
        rest.remove(0, 1);
    if (const std::optional<double> number = groupedNumberIn(rest)) {
        time.parts = {*number};
        time.hasFraction = *number != std::floor(*number);
        return time;
    }
    if (WrittenTime withColons = time; readColons(rest, withColons))
        return withColons;
    return readUnits(rest, time) ? std::optional(time) : std::nullopt;
}

double toMicroseconds(double seconds)
{
    return std::round(seconds * 1e6) / 1e6;
}

} // namespace kamuro
