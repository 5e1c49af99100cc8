#include "widgets/panels/preset_panel.h"

#include "core/presets/layer_edits.h"
#include "widgets/controls/controls.h"
#include <QLabel>

namespace kamuro {

PresetPanel::PresetPanel(PresetEditor& presetEditor)
    : Panel(presetEditor.document(), {}), m_presetEditor(presetEditor), m_scope(makeLabel({}, "scope"))
{
    m_scope->setObjectName("editedLayer");
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add(m_scope);
    connect(&presetEditor, &PresetEditor::changed, this, &PresetPanel::refreshInSight);
}

FieldForm* PresetPanel::addLayerForm(Section section, const QString& heading)
{
    const Binding<Layer> binding{[this] { return std::vector{m_presetEditor.layer()}; },
                                 std::bind_front(&PresetEditor::editLayer, &m_presetEditor)};
    return addForm(new FieldForm(document(), layerFields(), section, binding), heading);
}

FieldForm* PresetPanel::addPresetForm(Section section, const QString& heading)
{
    const Binding<Preset> binding{[this] { return std::vector<Preset>{*m_presetEditor.preset()}; },
                                  std::bind_front(&PresetEditor::editPreset, &m_presetEditor)};
    return addForm(new FieldForm(document(), presetFields(), section, binding),
                   tr("%1, for the whole preset").arg(heading));
}

void PresetPanel::refresh()
{
    m_scope->setText(
        tr("Layer: %1").arg(titlesOf(*m_presetEditor.preset()).value(m_presetEditor.layer().id)));
    Panel::refresh();
}

} // namespace kamuro
