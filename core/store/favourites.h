#pragma once

#include "core/model/preset/preset.h"

#include <QObject>
#include <QStringList>

namespace kamuro {

/// Where in the sky a key fires. `Anywhere` takes another place each time.
enum class Side : std::uint8_t { Anywhere, FarLeft, Left, Centre, Right, FarRight };

/// What a number key fires, and where.
struct LiveKey {
    PresetRef preset;
    Side side = Side::Anywhere;
};
using Deck = QList<LiveKey>;

QList<PresetRef> presetsOf(const Deck& deck);
/// From −0.5 at the far left to 0.5 at the far right.
double acrossOf(Side side);

/// The presets that the user has starred, and those of the number keys, kept by name in their settings.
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
    /// What each key fires. Until the user arranges them, that is the favourites, and then the first built-in
    /// presets.
    Deck deck(const QList<PresetRef>& presets) const;
    void setDeck(const Deck& deck);
    /// Its key, from 1; or 0.
    int keyOf(const Preset& preset) const;

signals:
    void changed();

private:
    QStringList keyNames() const;
    void save();

    QStringList m_names;
    QStringList m_arranged; ///< The name for each key, or empty.
    QStringList m_sides;
};

} // namespace kamuro
