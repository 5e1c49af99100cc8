#include "core/describe/rows.h"

#include "core/base/limits.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

namespace kamuro {
namespace {

/// `inside` is the text between the brackets.
CakeRow cakeRowOf(const QString& inside, Remarks& remarks)
{
    static const QRegularExpression letters(QStringLiteral("^[a-zA-Z]+$"));
    CakeRow row;
    const QStringList parts = QString(inside).remove(u'*').remove(u' ').split(u'/', Qt::SkipEmptyParts);
    for (const QString& part : parts) {
        const std::optional<double> seconds = secondsIn(part);
        const bool isTime = seconds >= 0.0 && seconds <= limits::cakeSeconds;
        const bool isFirst = row.labels.isEmpty() && !row.pattern;
        const std::optional<RowPattern> pattern = rowPatternNamed(part);
        if (isTime && isFirst && !row.delay)
            row.delay = seconds;
        else if (isTime && !row.length)
            row.length = seconds;
        else if (pattern && !row.pattern)
            row.pattern = pattern;
        else if (isFirst && letters.match(part).hasMatch())
            row.labels = part.toLower();
        else
            remarks.ignored.append(part);
    }
    return row;
}

/// The numbers of a list such as "1,3,5-7". Numbers past the limit are clamped to the limit plus one.
QList<int> rowNumbersIn(const QString& list)
{
    static const QRegularExpression range(QStringLiteral(R"((\d+)(?:\s*[-–]\s*(\d+))?)"));
    const auto numberOfRow = [](const QString& digits) {
        return std::clamp(digits.toInt(), 1, limits::tubesInCake + 1);
    };
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : range.globalMatch(list)) {
        const int first = numberOfRow(match.captured(1));
        const int last = match.hasCaptured(2) ? numberOfRow(match.captured(2)) : first;
        for (int number = std::min(first, last); number <= std::max(first, last); ++number)
            numbers.append(number);
    }
    return numbers;
}

} // namespace

std::optional<RowPattern> rowPatternNamed(const QString& code)
{
    using Angles = RowPattern::Angles;
    using Order = RowPattern::Order;
    static const QHash<QString, QString> otherNames{{"STW", "STR"}, {"AGW", "ALR"}, {"AGT", "ALT"},
                                                    {"FNW", "FNR"}, {"ATF", "FNT"}, {"BKW", "BLR"},
                                                    {"BKT", "BLT"}, {"CRN", "CTO"}, {"TRX", "TRI"}};
    static const QHash<QString, RowPattern> wholeCodes{
        {"CTO", {Angles::Fan, Order::Outward}}, {"OTC", {Angles::Fan, Order::Inward}},
        {"TRI", {Angles::W, Order::Together}},  {"TRS", {Angles::W, Order::Rightward}},
        {"VST", {Angles::V, Order::Together}},  {"VSS", {Angles::V, Order::Inward}}};
    static const QHash<QString, Angles> angles{
        {"ST", Angles::Straight}, {"AL", Angles::AllLeft},        {"AR", Angles::AllRight},
        {"FN", Angles::Fan},      {"BL", Angles::LeftToStraight}, {"BR", Angles::StraightToRight}};
    static const QHash<QString, Order> orders{
        {"R", Order::Rightward}, {"L", Order::Leftward}, {"T", Order::Together}};
    const QString name = otherNames.value(code.toUpper(), code.toUpper());
    if (wholeCodes.contains(name))
        return wholeCodes.value(name);
    if (angles.contains(name.left(2)) && orders.contains(name.mid(2)))
        return RowPattern{angles.value(name.left(2)), orders.value(name.mid(2))};
    return {};
}

CakeRows takeRows(QString& text, Remarks& remarks)
{
    static const QRegularExpression listing(
        QStringLiteral(R"((?:\*\s*)?\brows?\s*(\d{1,6}(?:\s*[-–,&]\s*\d{1,6})*)[\s*]*\(([^()]*)\)\*?)"),
        QRegularExpression::CaseInsensitiveOption);
    CakeRows rows;
    const QString before = text;
    for (const QRegularExpressionMatch& match : listing.globalMatch(before)) {
        CakeRow row = cakeRowOf(match.captured(2), remarks);
        row.withPrevious = match.captured().contains(u'*');
        const QList<int> numbers = rowNumbersIn(match.captured(1));
        for (const int number : numbers)
            rows.insert(number, row);
        // A delay that several rows share is the gap between them.
        if (numbers.size() > 1 && numbers.contains(1))
            rows[1].delay.reset();
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    }
    return rows;
}

} // namespace kamuro
