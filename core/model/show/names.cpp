#include "core/model/show/names.h"

#include "core/base/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace kamuro {

QString nameKey(const QString& name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

PresetRef presetNamed(const QList<PresetRef>& presets, const QString& name)
{
    const auto found = std::ranges::find(presets, nameKey(name),
                                         [](const PresetRef& preset) { return nameKey(preset->name); });
    return found == presets.end() ? nullptr : *found;
}

QString freeName(const QString& wanted, const QStringList& taken)
{
    QSet<QString> keys;
    for (const QString& name : taken)
        keys.insert(nameKey(name));
    static const QRegularExpression counter(QStringLiteral(" \\d{1,2}$"));
    const QString stem = QString(wanted).remove(counter).left(limits::nameLength - 8);
    QString name = wanted;
    for (int number = 2; keys.contains(nameKey(name)); ++number)
        name = stem + u' ' + QString::number(number);
    return name;
}

QStringList patternNames(const Show& show)
{
    QStringList names;
    for (const Pattern& pattern : show.patterns)
        names.append(pattern.name);
    return names;
}

QStringList positionNames(const Show& show)
{
    QStringList names;
    for (const Position& position : show.positions)
        names.append(position.name);
    return names;
}

QStringList namesOf(const QList<PresetRef>& presets)
{
    QStringList names;
    for (const PresetRef& preset : presets)
        names.append(preset->name);
    return names;
}

} // namespace kamuro
