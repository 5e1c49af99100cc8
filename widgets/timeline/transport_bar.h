#pragma once

#include "core/document/document.h"
#include "core/playback/playback.h"

#include <QLabel>

class QToolButton;

namespace kamuro {

/// The row over the timeline: the buttons that play the show, its time and speed, and the timeline's tools.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// Null among `tools` stands for a gap.
    TransportBar(const Document& document, Playback& playback, const QList<QAction*>& moves,
                 const QList<QAction*>& speeds, const QList<QWidget*>& tools);

    /// Shows a box over the time display, for typing a time to seek to.
    void askTime();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    Playback& m_playback;
    QLabel* m_time;
    QLabel* m_length;
    QLabel* m_bar;
    QAction* m_speed;
};

} // namespace kamuro
