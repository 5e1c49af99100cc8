#include "core/cuesheet/table/measures.h"

#include "core/base/limits.h"
#include "core/describe/phrasing.h"
#include "core/text/time_text.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace kamuro {
namespace {

struct UnitEntry {
    SheetUnit unit = SheetUnit::None;
    Quantity quantity = Quantity::None;
    double size = 1;
    QStringList words;
};

const QList<UnitEntry>& unitTable()
{
    using enum SheetUnit;
    using Quantity::Angle, Quantity::Length, Quantity::Time;
    static const QList<UnitEntry> table{
        {Hours, Time, 3600, {"h", "hh", "hr", "hrs", "hour", "hours", "std", "stunden"}},
        {Minutes,
         Time,
         60,
         {"m", "mm", "min", "mins", "minute", "minutes", "minuten", "'", "′", "分", "分钟"}},
        {Seconds,
         Time,
         1,
         {"s", "ss", "sec", "secs", "second", "seconds", "sek", "sekunden", "\"", "′′", "秒"}},
        {Hundredths, Time, 0.01, {"cs", "cc", "centiseconds", "hundredths"}},
        {Milliseconds,
         Time,
         0.001,
         {"ms", "msec", "msecs", "milli", "millis", "millisec", "millisecs", "millisecond", "milliseconds",
          "millisekunden", "sss", "mmm", "fff", "毫秒", "ミリ秒"}},
        {Frames, Time, 1, {"f", "ff", "fr", "frm", "frame", "frames", "フレーム", "帧"}},
        {Metres, Length, 1, {"m", "meter", "meters", "metre", "metres", "メートル", "米"}},
        {Centimetres, Length, 0.01, {"cm", "centimeter", "centimeters", "centimetre", "centimetres", "厘米"}},
        {Millimetres,
         Length,
         0.001,
         {"mm", "millimeter", "millimeters", "millimetre", "millimetres", "毫米"}},
        {Yards, Length, 0.9144, {"yd", "yds", "yard", "yards"}},
        {Feet, Length, 0.3048, {"ft", "foot", "feet", "'", "’", "′", "fuß", "フィート", "英尺"}},
        {Inches,
         Length,
         0.0254,
         {"in", "ins", "inch", "inches", "\"", "”", "''", "′′", "zoll", "インチ", "英寸"}},
        {Degrees, Angle, 1, {"°", "o", "deg", "degs", "degree", "degrees", "grad", "度"}},
        {Radians, Angle, 180 / std::numbers::pi, {"rad", "radian", "radians"}}};
    return table;
}

} // namespace

SheetUnit unitNamed(const QString& word, Quantity quantity)
{
    for (const UnitEntry& entry : unitTable()) {
        if (entry.quantity == quantity && entry.words.contains(word))
            return entry.unit;
    }
    return SheetUnit::None;
}

double sizeOf(SheetUnit unit)
{
    const auto entry = std::ranges::find(unitTable(), unit, &UnitEntry::unit);
    return entry == unitTable().end() ? 1 : entry->size;
}

std::optional<double> groupedNumberIn(const QString& text)
{
    if (const std::optional<double> plain = numberIn(text))
        return plain;
    static const QRegularExpression grouped(
        QStringLiteral(R"(^-?\d{1,3}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$)"));
    QString digits = text.normalized(QString::NormalizationForm_KC).trimmed();
    const QRegularExpressionMatch match = grouped.match(digits);
    return match.hasMatch() ? numberIn(digits.remove(match.captured(1))) : std::nullopt;
}

std::optional<double> countIn(const QString& text)
{
    static const QRegularExpression words(QStringLiteral(R"(^[x×]|([x×]|['’]?s|shots?|sh|pcs)\.?$)"),
                                          QRegularExpression::CaseInsensitiveOption);
    const std::optional<double> number = groupedNumberIn(QString(text).remove(words));
    return number && *number == std::floor(*number) ? number : std::nullopt;
}

std::optional<CakeRemark> cakeRemarkIn(const QString& text)
{
    static const QRegularExpression count(QStringLiteral(R"((?<![\d.,])([1-9]\d{0,3})[\s-]*shots?\b)"),
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression length(
        QStringLiteral(R"((?<![\d.,])(\d{1,3}(?:[.,]\d+)?) ?s(?:ec(?:ond)?s?)?\b)"),
        QRegularExpression::CaseInsensitiveOption);
    const int shots = count.match(text).captured(1).toInt();
    if (shots == 0 || shots > limits::tubesInCake)
        return {};
    return CakeRemark{shots, groupedNumberIn(length.match(text).captured(1))};
}

std::optional<double> measureIn(const QString& text, Quantity quantity, SheetUnit unit)
{
    static const QRegularExpression form(QStringLiteral(R"(^(.*\d[.,]?)\s*(\D*?)\.?$)"));
    const QRegularExpressionMatch match =
        form.match(text.normalized(QString::NormalizationForm_KC).trimmed().toLower());
    const std::optional<double> number = groupedNumberIn(match.captured(1));
    const SheetUnit own = unitNamed(match.captured(2), quantity);
    if (!number || (own == SheetUnit::None && match.capturedLength(2) > 0))
        return {};
    return *number * sizeOf(own == SheetUnit::None ? unit : own);
}

std::optional<double> caliberIn(const QString& text, SheetUnit unit)
{
    constexpr double millimetresInMetre = 1000;
    static const QRegularExpression bare(QStringLiteral(R"([\p{N}.,]$)"));
    const bool takesHeadingUnit =
        text.contains(bare) && unit != SheetUnit::None && unit != SheetUnit::Unknown;
    if (takesHeadingUnit && unit == SheetUnit::Inches)
        return caliberIn(text + u'"');
    if (const std::optional<double> usual = takesHeadingUnit ? std::nullopt : caliberIn(text))
        return usual;
    const std::optional<double> metres = measureIn(text, Quantity::Length, unit);
    if (!metres)
        return {};
    // Rounded to a micrometre, so that 75 mm is exactly that.
    return std::round(*metres * 1e6) / millimetresInMetre;
}

} // namespace kamuro
