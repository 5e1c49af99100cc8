#include "core/text/time_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace kamuro {

QString timeText(double seconds, int decimals)
{
    const double unit = std::pow(10, decimals);
    const double rounded = std::round(std::abs(seconds) * unit) / unit;
    const double minutes = std::floor(rounded / 60);
    const double rest = rounded - 60 * minutes;
    return (seconds < 0 && rounded > 0 ? "-" : "") +
           (minutes < 60 ? QString::number(minutes)
                         : QStringLiteral("%1:%2")
                               .arg(std::floor(minutes / 60))
                               .arg(std::fmod(minutes, 60), 2, 'f', 0, u'0')) +
           (rest < 10 ? ":0" : ":") + QLocale().toString(rest, 'f', decimals);
}

std::optional<double> numberIn(const QString& text)
{
    bool isNumber = false;
    const double number = text.normalized(QString::NormalizationForm_KC)
                              .trimmed()
                              .replace(u',', u'.')
                              .replace(u'−', u'-')
                              .toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> secondsIn(const QString& text)
{
    static const QRegularExpression form(
        QStringLiteral(
            R"(^([-−]?)(?:(?:(\d+):)?(\d+):)?(\d*[.,]?\d+(?:e[+-]?\d+)?|\d+[.,])\s*(?:s|secs?|seconds?)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        form.match(text.normalized(QString::NormalizationForm_KC).trimmed());
    const std::optional<double> seconds = numberIn(match.captured(4));
    const double minutes = match.captured(3).toDouble();
    if (!seconds || (match.hasCaptured(3) && *seconds >= 60) || (match.hasCaptured(2) && minutes >= 60))
        return {};
    return (match.captured(1).isEmpty() ? 1 : -1) *
           (3600 * match.captured(2).toDouble() + 60 * minutes + *seconds);
}

} // namespace kamuro
