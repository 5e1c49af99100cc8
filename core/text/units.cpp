#include "core/text/units.h"

#include "core/base/tr.h"

#include <QLocale>

#include <atomic>
#include <cmath>

namespace kamuro {
namespace {

std::atomic<bool> showsFeet = false;

} // namespace

QString unitSuffix(Unit unit)
{
    switch (unit) {
    case Unit::Metres:
        return QStringLiteral(" m");
    case Unit::Millimetres:
        return QStringLiteral(" mm");
    case Unit::Seconds:
        return u' ' + Tr::tr("s", "seconds");
    case Unit::Degrees:
        return QStringLiteral("°");
    case Unit::Speed:
        return QStringLiteral(" m/s");
    case Unit::TurningSpeed:
        return QStringLiteral("°/s");
    case Unit::PerSecond:
        return QStringLiteral(" /s");
    case Unit::PerMetre:
        return QStringLiteral(" /m");
    case Unit::Hertz:
        return QStringLiteral(" Hz");
    case Unit::Fraction:
        return QStringLiteral(" %");
    case Unit::None:
        break;
    }
    return {};
}

void setFeetShown(bool feet)
{
    showsFeet = feet;
}

bool feetShown()
{
    return showsFeet;
}

double shownPerUnit(Unit unit)
{
    constexpr double metresInFoot = 0.3048;
    if (showsFeet && (unit == Unit::Metres || unit == Unit::Speed))
        return 1 / metresInFoot;
    return unit == Unit::Fraction ? 100 : 1;
}

QString shownSuffix(Unit unit)
{
    if (showsFeet && (unit == Unit::Metres || unit == Unit::Speed))
        return unit == Unit::Metres ? QStringLiteral(" ft") : QStringLiteral(" ft/s");
    return unitSuffix(unit);
}

QString quantityText(double saved, Unit unit, int mostDecimals)
{
    const double steps = std::pow(10, mostDecimals);
    // People edit this text, and in another country the thousands sign is the decimal sign.
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(saved * shownPerUnit(unit) * steps) / steps + 0.0, 'f',
                           QLocale::FloatingPointShortest) +
           shownSuffix(unit);
}

} // namespace kamuro
