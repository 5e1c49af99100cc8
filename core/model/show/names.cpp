#include "core/model/show/names.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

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

Result<> NameChecker::add(const QString& name)
{
    const QString key = nameKey(name);
    if (!key.isEmpty() && !m_keys.contains(key)) {
        m_keys.insert(key);
        return {};
    }
    const auto error = [&](const QString& missing, const QString& taken) {
        return Error{key.isEmpty() ? missing : taken.arg(name)};
    };
    switch (m_of) {
    case Of::Preset:
        return error(Tr::tr("A preset needs a name."), Tr::tr("There is already a preset named “%1”."));
    case Of::Pattern:
        return error(Tr::tr("A pattern needs a name."), Tr::tr("There is already a pattern named “%1”."));
    case Of::Position:
        return error(Tr::tr("A position needs a name."), Tr::tr("There is already a position named “%1”."));
    case Of::Structure:
        break;
    }
    return error(Tr::tr("A structure needs a name."), Tr::tr("There is already a structure named “%1”."));
}

} // namespace kamuro
