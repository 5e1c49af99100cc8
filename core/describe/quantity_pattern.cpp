#include "core/describe/quantity_pattern.h"

#include "core/describe/numbers.h"
#include "core/text/time_text.h"

namespace kamuro {

QRegularExpression quantityPattern(const char* pattern)
{
    QString expanded = QString::fromUtf8(pattern);
    expanded.replace("NUMBER", R"((?<!\d)(?<!\d\.)(\d{1,6}(?:[.,]\d+)?|(?<![\p{L}.])\.\d+))");
    expanded.replace("COUNT", R"((?<!\d)(?<!\d\.)([12],\d{3}(?!\d)|\d{1,6}))");
    expanded.replace("SECONDS", "(?:seconds?|secs?|s)");
    expanded.replace("WIDTH", R"((?:INCHES|-?mm|cm\b))");
    expanded.replace("INCHES", R"((?:"|-?\s*inch(?:es)?\b|in\b(?!\s+(?:1|one|a)(?:\s|$))))");
    return QRegularExpression(expanded, QRegularExpression::CaseInsensitiveOption);
}

QList<QRegularExpressionMatch> takeMatches(QString& text, const QRegularExpression& pattern)
{
    QList<QRegularExpressionMatch> matches;
    const QString before = text;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(before)) {
        matches.append(match);
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    }
    return matches;
}

double capturedNumber(const QRegularExpressionMatch& match, int capture)
{
    return numberIn(match.captured(capture)).value_or(0);
}

int capturedCount(const QRegularExpressionMatch& match, int capture)
{
    return match.captured(capture).remove(u',').toInt();
}

int wholeCount(double count)
{
    constexpr double most = 1e6;
    return qRound(std::min(count, most));
}

double millimetresIn(const QString& unit)
{
    constexpr double centimetre = 10;
    if (unit.endsWith(u"mm", Qt::CaseInsensitive))
        return 1;
    return unit.endsWith(u"cm", Qt::CaseInsensitive) ? centimetre : millimetresInInch;
}

} // namespace kamuro
