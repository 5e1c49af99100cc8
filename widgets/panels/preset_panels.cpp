#include "widgets/panels/preset_panels.h"

#include "widgets/panels/changes_editor.h"
#include "widgets/shapes/shape_picker.h"

namespace kamuro {

ShapePanel::ShapePanel(Workbench& bench) : Panel(bench), m_picker(new ShapePicker)
{
    add(m_picker);
    addLayerForm(Section::Shape);
    connect(m_picker, &ShapePicker::picked, this, [&bench](int type) {
        bench.editLayer(tr("Change shape"),
                        [&](Layer& layer) { return setField(layerFields(), layer, u"shape.type", type); });
    });
}

void ShapePanel::refresh()
{
    Panel::refresh();
    m_picker->setType(static_cast<int>(bench().layer().shape.form.index()));
}

StarsPanel::StarsPanel(Workbench& bench)
    : Panel(bench), m_changes(addLayerForm(Section::Stars)->findChild<ChangesEditor*>())
{
    addPresetForm(Section::Stars);
}

void StarsPanel::refresh()
{
    Panel::refresh();
    m_changes->setStart(bench().layer().color, bench().layer().blend);
}

PhysicsPanel::PhysicsPanel(Workbench& bench) : Panel(bench)
{
    addPresetForm(Section::Physics);
    addLayerForm(Section::Physics);
}

} // namespace kamuro
