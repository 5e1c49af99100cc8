#pragma once

#include "core/model/show/show.h"

#include <QSet>

namespace kamuro {

/// Equal for names that a person would take for the same one: letter case, stray spaces and the
/// way an accent is encoded do not count.
QString nameKey(const QString& name);
/// The item with that name, or null.
template <typename Item>
const Item* itemNamed(const QList<Item>& items, const QString& name)
{
    const auto found =
        std::ranges::find(items, nameKey(name), [](const Item& item) { return nameKey(item.name); });
    return found != items.end() ? &*found : nullptr;
}
/// The preset with that name, or null.
PresetRef presetNamed(const QList<PresetRef>& presets, const QString& name);
/// `wanted`, or else the first free name of "wanted 2", "wanted 3" and so on.
QString freeName(const QString& wanted, const QStringList& taken);
QStringList namesOf(const QList<PresetRef>& presets);
QStringList patternNames(const Show& show);
QStringList positionNames(const Show& show);

/// Checks the names of one list of a show, as they are read from a file or after an edit.
class NameChecker {
public:
    enum class Of : std::uint8_t { Preset, Pattern, Position, Structure };

    explicit NameChecker(Of of) : m_of(of) {}

    /// It fails for a name that is empty, or that it has been given before.
    Result<> add(const QString& name);

private:
    Of m_of;
    QSet<QString> m_keys;
};

} // namespace kamuro
