#pragma once

#include "app/state/editor_state.h"
#include "widgets/canvas/canvas_controller.h"

namespace kamuro {

/// The commands for the show's camera and framing.
class CameraActions : public QObject {
    Q_OBJECT

public:
    CameraActions(EditorState& state, CanvasController& controller, QWidget* window);

    /// Null stands for a separator.
    QList<QAction*> menu() const;
    void lookFrom(const Pose& pose) const;

    QList<QAction*> views;
    QAction* setKey;
    QAction* cut;
    QAction* direct;
    QAction* toKeys;
    QAction* fitFraming;
    QAction* reset;

private:
    void setKeyHere();
    void turnIntoKeys();
    void fit();
    void follow();

    EditorState& m_state;
    CanvasController& m_controller;
    QWidget* m_window;
};

} // namespace kamuro
