#include "widgets/presets/favourites.h"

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

void Favourites::toggle(const Preset& preset)
{
    if (!m_names.removeOne(preset.name))
        m_names.append(preset.name);
    QSettings().setValue(favouritesKey, m_names);
    emit changed();
}

} // namespace kamuro
