#pragma once

#include "widgets/canvas/canvas_controller.h"

#include <QMap>

class QLabel;
class QStackedLayout;

namespace kamuro {

class StudioPage;

/// The editor for custom shapes. It is shown beside the canvas while the canvas shows the preset that it was
/// opened for.
class Studio : public QWidget {
    Q_OBJECT

public:
    Studio(PresetEditor& presetEditor, CanvasController& controller, QAction* countdown);

    /// `type` is the index in shapeTypes() of a shape that is made here.
    void open(int type);
    /// Replaces the picture or the model that is being worked on, or else makes a new preset of it.
    void takeFile(const QString& path);

private:
    /// Pages are made when first needed; listing fonts alone would slow the start.
    StudioPage& pageFor(int type);
    void refresh();

    PresetEditor& m_presetEditor;
    CanvasController& m_controller;
    QAction* m_countdown;
    QLabel* m_title;
    QStackedLayout* m_stack;
    QMap<int, StudioPage*> m_pages;
    bool m_closed = false;
    /// A type of shape that was chosen for a layer but is not applied yet, as before the first stroke.
    struct PendingChoice {
        LayerId layer;
        std::size_t typeBefore = 0;
        int type = 0;
    };
    PendingChoice m_intent;
};

} // namespace kamuro
