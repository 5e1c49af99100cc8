#include "core/shapes/formula/typed_number.h"

#include "core/base/tr.h"
#include "core/shapes/formula/formula.h"
#include "core/text/time_text.h"
#include <QLocale>
#include <QRegularExpression>

namespace kamuro {
namespace {

/// One run of digits, points, commas and colons.
Result<double> operandOf(const QString& digits, Unit unit, bool whole, const Error& unreadable)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$)"));
    if (const QRegularExpressionMatch match = grouped.match(digits); match.hasMatch()) {
        const QString sign = match.captured(1);
        const QString bare = QString(digits).remove(sign);
        if (whole)
            return bare.toDouble();
        if (sign != QLocale().decimalPoint())
            return Error{Tr::tr("“%1” could mean %2 or %3. Type one of those.")
                             .arg(digits, bare, QString(digits).replace(sign, QLocale().decimalPoint()))};
    }
    const std::optional<double> number = unit == Unit::Seconds ? secondsIn(digits) : numberIn(digits);
    return number ? Result<double>(*number) : unreadable;
}

/// Nothing for a text that is not written as a bar.
std::optional<Result<TypedNumber>> typedBar(const QString& text, const BeatGrid& bars)
{
    static const QRegularExpression form(
        QStringLiteral(
            R"(^(?:b(?:ar)?\s*|(?=.*\|))(\d{1,6})\s*(?:(?:[|.,:]|beat)\s*(\d{1,2}(?:[.,]\d+)?)?)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        form.match(text.normalized(QString::NormalizationForm_KC).trimmed());
    if (!match.hasMatch())
        return {};
    const int bar = match.captured(1).toInt();
    const double beat = numberIn(match.captured(2)).value_or(1);
    const int beats = bars.beatsIn(bar);
    if (beat < 1 || beat >= beats + 1)
        return Error{Tr::tr("Bar %1 has the beats 1 to %2.").arg(bar).arg(beats)};
    return TypedNumber{toMilliseconds(bars.timeOf({bar, beat - 1}))};
}

} // namespace

Result<TypedNumber> typedNumber(const QString& text, Unit unit, bool whole, const BeatGrid* bars)
{
    if (const std::optional<Result<TypedNumber>> bar = bars != nullptr ? typedBar(text, *bars) : std::nullopt)
        return *bar;
    const Error unreadable{
        (bars != nullptr
             ? Tr::tr("“%1” is not a time, such as 83.5, 1:23.5, +2, or 17|3 for a bar and a beat.")
         : unit == Unit::Seconds ? Tr::tr("“%1” is not a time, such as 83.5, 1:23.5 or +2.")
                                 : Tr::tr("“%1” is not a number, or a sum such as 120-15."))
            .arg(text)};
    QString sum = text.normalized(QString::NormalizationForm_KC);
    // Only as a whole word, or 5 mm would be 5 m.
    const QString sign = QRegularExpression::escape(shownSuffix(unit).trimmed());
    sum.remove(
        QRegularExpression("(?<![a-z])" + sign + "(?![a-z])", QRegularExpression::CaseInsensitiveOption));
    sum.replace(u'−', u'-').replace(u'×', u'*');
    if (unit == Unit::Seconds)
        sum.remove(u's');
    sum = sum.trimmed();

    // Two operands side by side would be read as their product.
    static const QRegularExpression form(QStringLiteral(R"(^[\d.,:+\-*/() ]+$)"));
    static const QRegularExpression sideBySide(QStringLiteral(R"([\d.,:] +[\d.,:])"));
    if (!sum.contains(form) || sum.contains(sideBySide))
        return unreadable;
    static const QRegularExpression token(QStringLiteral(R"(([\d.,:]+)|.)"));
    QString plain;
    for (const QRegularExpressionMatch& match : token.globalMatch(sum)) {
        if (!match.hasCaptured(1)) {
            plain += match.captured();
            continue;
        }
        const Result<double> operand = operandOf(match.captured(), unit, whole, unreadable);
        if (!operand)
            return operand.error();
        plain += QString::number(*operand, 'f', QLocale::FloatingPointShortest);
    }
    const Result<double> number = constantOf(plain);
    if (!number)
        return unreadable;
    // Six decimals are more than any field shows, and keep 0.1+0.2 from being saved with seventeen.
    const bool hasSign = sum.startsWith(u'+') || sum.startsWith(u'-');
    return TypedNumber{std::round(*number * 1e6) / 1e6, unit == Unit::Seconds && hasSign};
}

} // namespace kamuro
