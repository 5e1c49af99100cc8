#pragma once

#include "core/document/workbench.h"
#include "core/store/library.h"
#include "widgets/browsers/favourites.h"

#include "core/playback/playback.h"
#include <QMenu>

namespace kamuro {

/// The keys 1 to 9, and the menu that says what each one fires. A key drops its preset at the playhead.
class TapIn : public QMenu {
    Q_OBJECT

public:
    TapIn(Workbench& bench, const Playback& playback, const Library& library, const Favourites& favourites,
          QWidget* window);

    /// One for each key.
    QList<PresetRef> presets() const;

private:
    void fire(int key);

    Workbench& m_bench;
    const Playback& m_playback;

    const Library& m_library;
    const Favourites& m_favourites;
    int m_fired = 0;
};

} // namespace kamuro
