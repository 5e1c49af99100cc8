#pragma once

#include "widgets/playback.h"

#include <QLabel>

namespace kamuro {

/// An action that plays or pauses, and shows which it would do.
QAction* makePlayAction(Playback& playback, const char* name);

/// The row over the timeline: the buttons that play the show, its time, and the timeline's zoom.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Playback& playback, const QList<QAction*>& left, const QList<QAction*>& right);

    /// Call when the show's length has changed.
    void refresh();

private:
    Playback& m_playback;
    QLabel* m_time;
    QLabel* m_length;
};

} // namespace kamuro
