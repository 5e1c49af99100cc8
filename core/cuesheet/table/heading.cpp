#include "core/cuesheet/table/heading.h"

#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

QRegularExpression headingPattern(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression& frameRatePattern()
{
    static const QRegularExpression pattern = headingPattern(
        R"((?:\bat\s*)?(\d+(?:[.,]\d+)?)[\s_]*(?:(?:fps|frames? ?(?:/|per |a )s\w*|n?df)\s*)+)");
    return pattern;
}

const QRegularExpression& dayHoursPattern()
{
    static const QRegularExpression pattern = headingPattern(R"((?:12|24)[\s-]*h[a-z]*|\b[ap]m\b)");
    return pattern;
}

QStringList headingWords(const QString& text)
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{M}]+|\d+|′′|''|["”°'’′])"));
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        words.append(match.captured());
    return words;
}

QList<SheetUnit> unitsAmong(const QStringList& words, Quantity quantity)
{
    QList<SheetUnit> units;
    for (qsizetype index = 0; index < words.size(); ++index) {
        // The "in" of "in feet" is no inch.
        const bool isPreposition = words[index] == u"in" && index + 1 < words.size();
        const SheetUnit unit = isPreposition ? SheetUnit::None : unitNamed(words[index], quantity);
        if (unit != SheetUnit::None)
            units.append(unit);
    }
    return units;
}

/// Those in brackets go first: in "Seconds (ms)" the unit is the millisecond.
QList<SheetUnit> unitsOf(const Heading& heading, Quantity quantity)
{
    const QList<SheetUnit> bracketed = unitsAmong(heading.bracketed, quantity);
    return bracketed.isEmpty() ? unitsAmong(heading.words, quantity) : bracketed;
}

/// The parts of a second, if a colon sets them apart as in "mm:ss:cc".
std::optional<SheetUnit> partAfterColon(const QString& text)
{
    static const QRegularExpression form = headingPattern(R"(:\s*s[a-z]*\s*[:;]\s*([a-z]+))");
    const QRegularExpressionMatch match = form.match(text);
    return match.hasMatch() ? std::optional(unitNamed(match.captured(1).toLower(), Quantity::Time))
                            : std::nullopt;
}

/// The unit of a heading that spells out a form, such as "mm:ss".
SheetUnit unitOfTimeForm(const QList<SheetUnit>& parts, const QString& text)
{
    using enum SheetUnit;
    static const QRegularExpression pointed = headingPattern(R"(m(?:in[a-z]*)?[.,]s)");
    if (parts[0] == Hours && parts[1] == Minutes)
        return parts.size() == 2 ? HoursMinutes : Seconds;
    if (parts[0] == Minutes && parts[1] == Seconds) {
        if (partAfterColon(text))
            return Frames;
        return text.contains(pointed) ? MinutesPointSeconds : MinutesSeconds;
    }
    return parts[0] == Seconds && text.contains(u'.') ? Seconds : Unknown;
}

} // namespace

Heading headingOf(const QString& text)
{
    static const QRegularExpression hump(QStringLiteral(R"((?<=\p{Ll}\p{Ll})(?=\p{Lu}))"));
    static const QRegularExpression brackets(QStringLiteral(R"([(\[{<【][^)\]}>】]*[)\]}>】]?)"));
    static const QRegularExpression splitMilliseconds = headingPattern(R"(milli[\s_-]*sec[a-z]*)");
    static const QRegularExpression possessive = headingPattern(R"(['’]s\b)");
    QString rest = text.normalized(QString::NormalizationForm_KC);
    rest.replace(hump, QStringLiteral(" "));
    rest.replace(splitMilliseconds, QStringLiteral("ms"));
    rest.remove(possessive).remove(frameRatePattern()).remove(dayHoursPattern());
    rest = rest.toLower();
    Heading heading;
    for (const QRegularExpressionMatch& match : brackets.globalMatch(rest))
        heading.bracketed += headingWords(match.captured());
    heading.words = headingWords(rest.replace(brackets, QStringLiteral(" ")));
    return heading;
}

SheetUnit unitInHeading(const QString& text, Quantity quantity)
{
    static const QRegularExpression ofDay =
        headingPattern(R"(of[\s_]*day|clock[\s_]*time|wall[\s_]*clock|local|uhrzeit|時刻)");
    static const QRegularExpression digit(QStringLiteral(R"(\d)"));
    static const QStringList asides{"s", "ignition", "burst", "break", "effect", "fire", "firing", "launch"};
    if (quantity == Quantity::None)
        return SheetUnit::None;
    if (quantity == Quantity::Time && (text.contains(ofDay) || text.contains(dayHoursPattern())))
        return SheetUnit::TimeOfDay;
    const Heading heading = headingOf(text);
    const QList<SheetUnit> units = unitsOf(heading, quantity);
    if (units.isEmpty()) {
        const bool saysNothing = heading.bracketed.isEmpty() || asides.contains(heading.bracketed.join(u' '));
        return saysNothing ? SheetUnit::None : SheetUnit::Unknown;
    }
    if (units.size() > 1)
        return quantity == Quantity::Time ? unitOfTimeForm(units, text) : SheetUnit::Unknown;
    // A number makes a multiple of the unit, as in "1/10 s".
    return heading.bracketed.filter(digit).isEmpty() ? units.first() : SheetUnit::Unknown;
}

std::optional<double> frameRateInHeading(const QString& text)
{
    if (const std::optional<double> rate = numberIn(frameRatePattern().match(text).captured(1)); rate >= 1)
        return rate;
    const std::optional<SheetUnit> part = partAfterColon(text);
    if (part == SheetUnit::Hundredths || part == SheetUnit::Milliseconds)
        return 1 / sizeOf(*part);
    return {};
}

bool isUnitText(const QString& text)
{
    const Heading heading = headingOf(text);
    const QStringList words = heading.words + heading.bracketed;
    return !words.isEmpty() && std::ranges::all_of(words, [](const QString& word) {
        return std::ranges::any_of(
            std::array{Quantity::Time, Quantity::Length, Quantity::Angle},
            [&](Quantity quantity) { return unitNamed(word, quantity) != SheetUnit::None; });
    });
}

} // namespace kamuro
