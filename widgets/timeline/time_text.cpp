#include "widgets/timeline/time_text.h"

#include <QLocale>

#include <cmath>

namespace kamuro {

QString timeText(double seconds, int decimals)
{
    const double unit = std::pow(10, decimals);
    const double rounded = std::round(seconds * unit) / unit;
    const double minutes = std::floor(rounded / 60);
    const double rest = rounded - 60 * minutes;
    return QString::number(minutes) + (rest < 10 ? ":0" : ":") + QLocale().toString(rest, 'f', decimals);
}

} // namespace kamuro
