#pragma once

#include "app/state/editor_state.h"

#include <QAction>

namespace kamuro {

/// What can be done to the music. Most of it acts on the current song.
class MusicActions : public QObject {
    Q_OBJECT

public:
    MusicActions(EditorState& state, QWidget* window);

    /// Empty for Cancel.
    QString askSong() const;

    QAction* choose;
    QAction* replace;
    QAction* locate;
    QAction* remove;
    QAction* half;
    QAction* twice;
    QAction* shift;
    QAction* earlier;
    QAction* later;
    QAction* barHere;
    QAction* tap;
    QAction* findAgain;
    QAction* trust;
    QAction* hit;
    QAction* importMarkers;

    /// Removes the hit within `reach` seconds of a time of the show, or else adds one.
    void toggleHit(double time, double reach);

private:
    void connectFiles();
    void connectBeats();

    /// Makes the song at the playhead current.
    void followPlayhead();
    void takeTap();
    std::optional<double> askFrameRate() const;
    void takeMarkers();
    void refresh();

    EditorState& m_state;
    QWidget* m_window;
    Times m_taps;
    KeyGesture m_tapping;
};

} // namespace kamuro
