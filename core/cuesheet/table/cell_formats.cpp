#include "core/cuesheet/table/cell_formats.h"
#include "core/fields/field_spec.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace kamuro {

namespace {

QString numberText(double value, const CellFormat& format)
{
    QString text = QString::number(value, 'g', 15);
    if (format.colons > 0 && value >= 0) {
        const QString whole = text.section(u'.', 0, 0);
        QString digits = whole.rightJustified(2 * format.colons + 1, u'0');
        for (qsizetype colon = 1; colon <= format.colons; ++colon)
            digits.insert(digits.size() + 1 - 3 * colon, u':');
        text.replace(0, whole.size(), digits);
    }
    return format.unit.isEmpty() ? text : text + u' ' + format.unit;
}

} // namespace

CellFormat cellFormatOf(int id, const QString& code)
{
    // Quoted and escaped letters, colours, conditions and locales.
    static const QRegularExpression asides(
        QStringLiteral(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm|a/p)"));
    static const QHash<int, QString> builtIn{{14, "d"},   {15, "d"},     {16, "d"},     {17, "y"},
                                             {18, "h:m"}, {19, "h:m:s"}, {20, "h:m"},   {21, "h:m:s"},
                                             {22, "d"},   {45, "m:s"},   {46, "h:m:s"}, {47, "m:s"}};
    static const QRegularExpression unit(QStringLiteral(R"([0#][\\ ]*((?:"[^"\d]+"|\\[^\d:]| )+)$)"));
    using enum CellFormat::Kind;
    const QString letters = code.isEmpty() ? builtIn.value(id) : code.toLower().remove(asides);
    if (letters.contains(u'd') || letters.contains(u'y'))
        return {Date};
    if (letters.contains(u'h'))
        return {letters.contains(u's') ? HoursAndSeconds : Hours};
    if (letters.contains(u's'))
        return {Minutes};
    const QString positive = code.section(u';', 0, 0);
    return {Number, positive.count(QRegularExpression(QStringLiteral(R"(:"?00)"))),
            unit.match(positive).captured(1).remove(u'"').remove(u'\\').trimmed()};
}

QString cellText(double value, const CellFormat& format)
{
    using enum CellFormat::Kind;
    constexpr qint64 inMinute = 60'000;
    constexpr qint64 inHour = 60 * inMinute;
    constexpr double mostDays = 3e6;
    if (format.kind == Number || !Range{0, mostDays}.holds(value))
        return numberText(value, format);
    const qint64 milliseconds = std::llround(value * 24 * inHour);
    const QTime clock = QTime::fromMSecsSinceStartOfDay(static_cast<int>(milliseconds % (24 * inHour)));
    const QString seconds = clock.toString(clock.msec() > 0 ? u":ss.zzz" : u":ss");
    if (format.kind == Date && value >= 1)
        return QDate(1899, 12, 30).addDays(milliseconds / (24 * inHour)).toString(Qt::ISODate) +
               clock.toString(u" HH:mm") + seconds;
    if (format.kind == Minutes)
        return QString::number(milliseconds / inMinute) + seconds;
    // Whoever typed 1:30 sees 1:30, though the spreadsheet has taken it for hours and minutes.
    const QString hours = QString::number(milliseconds / inHour) + clock.toString(u":mm");
    const QString fraction =
        QString::number(static_cast<double>(milliseconds % inMinute) / inMinute, 'f', 6).sliced(1);
    return format.kind != Hours ? hours + seconds : milliseconds % inMinute == 0 ? hours : hours + fraction;
}

} // namespace kamuro
