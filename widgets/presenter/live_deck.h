#pragma once

#include "core/store/favourites.h"
#include "widgets/panels/thumbnails.h"

#include <QWidget>

namespace kamuro {

/// A tile for each number key, which shows what it fires and where. Dragging one onto another swaps them, and
/// its menu changes it.
class LiveDeck : public QWidget {
    Q_OBJECT

public:
    enum class Click : std::uint8_t { OpensMenu, Fires };

    /// `choices` are the presets that a key may be given.
    LiveDeck(Deck deck, QList<PresetRef> choices, Click click);

signals:
    void changed(const kamuro::Deck& deck);
    void fired(int key);

private:
    class Tile;

    void swap(int key, int other);
    void offerMenu(int key);
    void announce();

    Deck m_deck;
    QList<PresetRef> m_choices;
    QList<Tile*> m_tiles;
    Thumbnails m_thumbnails;
};

} // namespace kamuro
