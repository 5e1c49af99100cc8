#include "core/describe/remarks.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace kamuro {

void Remarks::guessShots(const QString& typed)
{
    guesses.append(Tr::tr("“%1” is taken for the number of shots.").arg(typed));
}

void Remarks::guessCaliber(const QString& typed, double millimetres)
{
    guesses.append(Tr::tr("“%1” is taken to give a calibre of %2 mm.").arg(typed, quantityText(millimetres)));
}

QString quantityText(double value)
{
    return QLocale().toString(std::round(value * 100) / 100);
}

} // namespace kamuro
