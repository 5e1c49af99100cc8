#pragma once

#include "widgets/canvas/canvas_controller.h"

namespace kamuro {

/// The switch between the canvas's views and, for a preset, the controls of its loop.
class CanvasBar : public QWidget {
    Q_OBJECT

public:
    /// `showTools` are offered while the show is in view.
    CanvasBar(CanvasController& controller, Canvas& canvas, const QList<QWidget*>& showTools,
              QWidget* parent = nullptr);

    /// For the View menu.
    const QList<QAction*>& viewActions() const { return m_viewActions; }

private:
    QList<QAction*> m_viewActions;
};

/// The play button and the scrubber of the Preset view. They are hidden in the Show view.
QWidget* makeLoopBar(PresetEditor& presetEditor, CanvasController& controller);

} // namespace kamuro
