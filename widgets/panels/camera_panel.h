#pragma once

#include "core/document/selection.h"
#include "widgets/panels/panel.h"

namespace kamuro {

/// Edits how the show is filmed, and the selected key.
class CameraPanel : public Panel {
    Q_OBJECT

public:
    /// `views` and `commands` each become a grid of buttons.
    CameraPanel(Selection& selection, const QList<QAction*>& views, const QList<QAction*>& commands,
                const std::function<void(const Pose&)>& look);
};

} // namespace kamuro
