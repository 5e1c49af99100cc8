#pragma once

#include "widgets/canvas/canvas_controller.h"
#include "widgets/studio/studio_page.h"

#include <QMap>

namespace kamuro {

class StudioPage;

/// The controls of a shape that the user makes, such as a text or a drawing. It is hidden while the current
/// layer has another shape.
class Studio : public QWidget {
    Q_OBJECT

public:
    Studio(PresetEditor& presetEditor, CanvasController& controller, QAction* countdown);

    /// `type` is the index in shapeTypes() of a shape that is made here.
    void open(int type);
    /// Forgets a type that was opened but that the layer does not have yet.
    void dropChoice();
    /// Replaces the picture or the model that is being worked on, or else makes a new preset of it.
    void takeFile(const QString& path);

    /// The type of the page in sight, which the layer may not have yet; or else the layer's type.
    int type() const;

signals:
    /// It is needed in sight.
    void wanted();

private: /// Pages are made when first needed; listing fonts alone would slow the start.
    StudioPage& pageFor(int type);
    void refresh();

    StudioContext m_context;

    QMap<int, StudioPage*> m_pages;
    LayerId m_layer;
    /// A type of shape that was chosen for a layer but is not applied yet, as before the first stroke.
    struct PendingChoice {
        LayerId layer;
        std::size_t typeBefore = 0;
        int type = 0;
    };
    PendingChoice m_intent;
};

} // namespace kamuro
