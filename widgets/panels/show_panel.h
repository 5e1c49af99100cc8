#pragma once

#include "widgets/panels/panel.h"

namespace kamuro {

/// Edits what holds for the whole show.
class ShowPanel : public Panel {
    Q_OBJECT

public:
    ShowPanel(Workbench& bench, QAction* fitFrame);
};

} // namespace kamuro
