#include "widgets/panels/preset_panel.h"

#include "core/presets/layer_edits.h"

namespace kamuro {

PresetPanel::PresetPanel(PresetEditor& presetEditor)
    : Panel(presetEditor.document(), {}), m_presetEditor(presetEditor)
{
    connect(&presetEditor, &PresetEditor::changed, this, &PresetPanel::refreshInSight);
}

FieldForm* PresetPanel::addLayerForm(Section section)
{
    const Binding<Layer> binding{[this] { return std::vector{m_presetEditor.layer()}; },
                                 std::bind_front(&PresetEditor::editLayer, &m_presetEditor)};
    m_layerForm = addForm(new FieldForm(document(), layerFields(), section, binding));
    return m_layerForm;
}

FieldForm* PresetPanel::addPresetForm(Section section)
{
    const Binding<Preset> binding{[this] { return std::vector<Preset>{*m_presetEditor.preset()}; },
                                  std::bind_front(&PresetEditor::editPreset, &m_presetEditor)};
    FieldForm* form = addForm(new FieldForm(document(), presetFields(), section, binding));
    form->setHeading(tr("Whole preset"));
    return form;
}

void PresetPanel::refresh()
{
    if (m_layerForm != nullptr)
        m_layerForm->setHeading(
            tr("Layer: %1").arg(titlesOf(*m_presetEditor.preset()).value(m_presetEditor.layer().id)));
    Panel::refresh();
}

} // namespace kamuro
