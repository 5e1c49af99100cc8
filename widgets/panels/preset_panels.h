#pragma once

#include "widgets/panels/panel.h"

/// The panels that edit the current preset.
namespace kamuro {

class ChangesEditor;
class ShapePicker;

class ShapePanel : public Panel {
    Q_OBJECT

public:
    explicit ShapePanel(Workbench& bench);

protected:
    void refresh() override;

private:
    ShapePicker* m_picker;
};

class StarsPanel : public Panel {
    Q_OBJECT

public:
    explicit StarsPanel(Workbench& bench);

protected:
    void refresh() override;

private:
    ChangesEditor* m_changes;
};

class PhysicsPanel : public Panel {
    Q_OBJECT

public:
    explicit PhysicsPanel(Workbench& bench);
};

} // namespace kamuro
