#include "core/store/favourites.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"

#include <QSettings>

namespace kamuro {
namespace {

constexpr auto favouritesKey = "presets/favourites";

} // namespace

Favourites::Favourites() : m_names(QSettings().value(favouritesKey).toStringList()) {}

bool Favourites::has(const Preset& preset) const
{
    return m_names.contains(preset.name);
}

QList<PresetRef> Favourites::among(const QList<PresetRef>& presets) const
{
    QList<PresetRef> found;
    for (const QString& name : m_names) {
        if (const PresetRef preset = presetNamed(presets, name))
            found.append(preset);
    }
    return found;
}

QList<PresetRef> Favourites::keyed(const QList<PresetRef>& presets) const
{
    QList<PresetRef> found;
    for (const QString& name : keyNames()) {
        const PresetRef preset = presetNamed(presets, name);
        found.append(preset ? preset : builtInPresets().at(found.size()));
    }
    return found;
}

int Favourites::keyOf(const Preset& preset) const
{
    return static_cast<int>(keyNames().indexOf(preset.name)) + 1;
}

QStringList Favourites::keyNames() const
{
    QStringList names = m_names.mid(0, keys) + namesOf(builtInPresets().first(keys));
    names.removeDuplicates();
    return names.first(keys);
}

void Favourites::toggle(const Preset& preset)
{
    if (!m_names.removeOne(preset.name))
        m_names.append(preset.name);
    QSettings().setValue(favouritesKey, m_names);
    emit changed();
}

} // namespace kamuro
