#pragma once

#include "widgets/canvas/stage.h"

namespace kamuro {

/// The switch between the canvas's views and, for a preset, the controls of its loop.
class StageBar : public QWidget {
    Q_OBJECT

public:
    StageBar(Stage& stage, Canvas& canvas, QWidget* parent = nullptr);

    /// For the View menu.
    const QList<QAction*>& viewActions() const { return m_viewActions; }

private:
    QWidget* makeLoopControls(Playback& loop);

    QList<QAction*> m_viewActions;
};

} // namespace kamuro
