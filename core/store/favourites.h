#pragma once

#include "core/model/preset/preset.h"

#include <QObject>
#include <QStringList>

namespace kamuro {

/// The presets that the user has starred, kept by name in their settings.
class Favourites : public QObject {
    Q_OBJECT

public:
    /// The number of presets that have a number key as a shortcut.
    static constexpr int keys = 9;

    Favourites();

    bool has(const Preset& preset) const;
    void toggle(const Preset& preset);
    /// The favourites, in the order in which they were starred. Of two with one name, the first counts.
    QList<PresetRef> among(const QList<PresetRef>& presets) const;
    /// The preset of each key: the favourites, and then the first built-in ones.
    QList<PresetRef> keyed(const QList<PresetRef>& presets) const;
    /// Its key, from 1; or 0.
    int keyOf(const Preset& preset) const;

signals:
    void changed();

private:
    QStringList keyNames() const;

    QStringList m_names;
};

} // namespace kamuro
