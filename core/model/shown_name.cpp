#include "core/model/shown_name.h"

#include <QCoreApplication>

namespace kamuro {

QString shownName(const QString& name)
{
    const auto translated = [](const QString& text) {
        return QCoreApplication::translate("Name", text.toUtf8().constData());
    };
    if (const QString whole = translated(name); whole != name || name.isEmpty() || !name.back().isDigit())
        return whole;
    const QString stem = name.section(u' ', 0, -2);
    const QString number = name.section(u' ', -1);
    // A numbered thing, or else a copy.
    if (const QString pattern = translated(stem + " %1"); pattern != stem + " %1")
        return pattern.arg(number);
    return stem.isEmpty() ? name : translated(stem) + u' ' + number;
}

QStringList shownNames(QStringList names)
{
    for (QString& name : names)
        name = shownName(name);
    return names;
}

} // namespace kamuro
