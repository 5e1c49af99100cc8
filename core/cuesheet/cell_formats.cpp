#include "core/cuesheet/cell_formats.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace kamuro {

CellFormat cellFormatOf(int id, const QString& code)
{
    // Quoted and escaped letters, colours, conditions and locales.
    static const QRegularExpression asides(
        QStringLiteral(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm|a/p)"));
    static const QHash<int, QString> builtIn{{14, "d"},   {15, "d"},     {16, "d"},     {17, "y"},
                                             {18, "h:m"}, {19, "h:m:s"}, {20, "h:m"},   {21, "h:m:s"},
                                             {22, "d"},   {45, "m:s"},   {46, "h:m:s"}, {47, "m:s"}};
    const QString letters = code.isEmpty() ? builtIn.value(id) : code.toLower().remove(asides);
    if (letters.contains(u'd') || letters.contains(u'y'))
        return CellFormat::Date;
    if (letters.contains(u'h'))
        return letters.contains(u's') ? CellFormat::HoursAndSeconds : CellFormat::Hours;
    return letters.contains(u's') ? CellFormat::Minutes : CellFormat::Number;
}

QString cellText(double value, CellFormat format)
{
    constexpr qint64 inMinute = 60'000;
    constexpr qint64 inHour = 60 * inMinute;
    constexpr double mostDays = 3e6;
    if (format == CellFormat::Number || !(value >= 0 && value < mostDays))
        return QString::number(value, 'g', 15);
    const qint64 milliseconds = std::llround(value * 24 * inHour);
    const QTime clock = QTime::fromMSecsSinceStartOfDay(static_cast<int>(milliseconds % (24 * inHour)));
    const QString seconds = clock.toString(clock.msec() > 0 ? u":ss.zzz" : u":ss");
    if (format == CellFormat::Date && value >= 1)
        return QDate(1899, 12, 30).addDays(milliseconds / (24 * inHour)).toString(Qt::ISODate) +
               clock.toString(u" HH:mm") + seconds;
    if (format == CellFormat::Minutes)
        return QString::number(milliseconds / inMinute) + seconds;
    // Whoever typed 1:30 sees 1:30, though the spreadsheet has taken it for hours and minutes.
    const QString hours = QString::number(milliseconds / inHour) + clock.toString(u":mm");
    return format == CellFormat::Hours && milliseconds % inMinute == 0 ? hours : hours + seconds;
}

} // namespace kamuro
