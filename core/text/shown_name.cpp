#include "core/text/shown_name.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace kamuro {

QString shownName(const QString& name)
{
    const auto translated = [](const QString& text) {
        return QCoreApplication::translate("Name", text.toUtf8().constData());
    };
    static const QRegularExpression counted(QStringLiteral(R"(^(.+?)((?: [A-Z]+)?(?: \S*\d)?)$)"));
    const QRegularExpressionMatch parts = counted.match(name);
    if (const QString whole = translated(name); whole != name || parts.captured(2).isEmpty())
        return whole;
    // The name ends in a number or a letter, as "Position 3" and the names of copies do.
    const QString stem = parts.captured(1);
    if (const QString pattern = translated(stem + " %1"); pattern != stem + " %1")
        return pattern.arg(parts.captured(2).mid(1));
    return translated(stem) + parts.captured(2);
}

QStringList shownNames(QStringList names)
{
    for (QString& name : names)
        name = shownName(name);
    return names;
}

} // namespace kamuro
