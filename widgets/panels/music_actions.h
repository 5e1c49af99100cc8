#pragma once

#include "core/document/workbench.h"
#include "core/playback/playback.h"
#include "core/playback/soundtrack.h"

#include <QAction>

namespace kamuro {

/// What can be done to the music. Most of it acts on the current song.
class MusicActions : public QObject {
    Q_OBJECT

public:
    MusicActions(Workbench& bench, Playback& playback, Soundtrack& soundtrack, QWidget* window);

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
    QAction* importMarks;

signals:
    void said(const QString& news);

private:
    void connectFiles();
    void connectBeats();
    /// Empty for Cancel.
    QString askSong() const;
    /// Makes the song at the playhead current.
    void followPlayhead();
    void takeTap();
    std::optional<double> askFrameRate() const;
    void takeMarks();
    void refresh();

    Workbench& m_bench;
    Playback& m_playback;
    Soundtrack& m_soundtrack;
    QWidget* m_window;
    Times m_taps;
    KeyGesture m_tapping;
};

} // namespace kamuro
