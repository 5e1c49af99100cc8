#include "core/store/favourites.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"

#include <QSettings>

namespace kamuro {
namespace {

constexpr auto favouritesKey = "presets/favourites";
constexpr auto arrangedKey = "presets/keys";
constexpr auto sidesKey = "presets/sides";

} // namespace

Favourites::Favourites()
    : m_names(QSettings().value(favouritesKey).toStringList()),
      m_arranged(QSettings().value(arrangedKey).toStringList()),
      m_sides(QSettings().value(sidesKey).toStringList())
{
}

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

Deck Favourites::deck(const QList<PresetRef>& presets) const
{
    Deck found;
    for (const QString& name : keyNames()) {
        const PresetRef preset = presetNamed(presets, name);
        const int side = std::clamp(m_sides.value(found.size()).toInt(), 0, static_cast<int>(Side::FarRight));
        found.append({preset ? preset : builtInPresets().at(found.size()), static_cast<Side>(side)});
    }
    return found;
}

void Favourites::setDeck(const Deck& deck)
{
    m_arranged.clear();
    m_sides.clear();
    for (const LiveKey& key : deck) {
        m_arranged.append(key.preset->name);
        m_sides.append(QString::number(static_cast<int>(key.side)));
    }
    save();
}

void Favourites::save()
{
    QSettings settings;
    settings.setValue(favouritesKey, m_names);
    settings.setValue(arrangedKey, m_arranged);
    settings.setValue(sidesKey, m_sides);
    emit changed();
}

int Favourites::keyOf(const Preset& preset) const
{
    return static_cast<int>(keyNames().indexOf(preset.name)) + 1;
}

QStringList Favourites::keyNames() const
{
    if (m_arranged.size() == keys)
        return m_arranged;
    QStringList names = m_names.mid(0, keys) + namesOf(builtInPresets().first(keys));
    names.removeDuplicates();
    return names.first(keys);
}

void Favourites::toggle(const Preset& preset)
{
    if (!m_names.removeOne(preset.name)) {
        // On arranged keys, a new favourite takes the first one that has no favourite.
        const auto free =
            std::ranges::find_if(m_arranged, [this](const QString& name) { return !m_names.contains(name); });
        if (free != m_arranged.end() && !m_arranged.contains(preset.name))
            *free = preset.name;
        m_names.append(preset.name);
    }
    save();
}

QList<PresetRef> presetsOf(const Deck& deck)
{
    QList<PresetRef> presets;
    for (const LiveKey& key : deck)
        presets.append(key.preset);
    return presets;
}

double acrossOf(Side side)
{
    switch (side) {
    case Side::FarLeft:
        return -0.5;
    case Side::Left:
        return -0.25;
    case Side::Right:
        return 0.25;
    case Side::FarRight:
        return 0.5;
    case Side::Anywhere:
    case Side::Centre:
        break;
    }
    return 0;
}

} // namespace kamuro
