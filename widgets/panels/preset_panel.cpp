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
    const auto selected = [this] {
        std::vector<Layer> layers;
        for (const LayerId id : m_presetEditor.selectedLayers())
            layers.push_back(*m_presetEditor.preset()->layer(id));
        return layers;
    };
    const Binding<Layer> binding{selected, std::bind_front(&PresetEditor::editSelected, &m_presetEditor)};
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
    const auto count = static_cast<int>(m_presetEditor.selectedLayers().size());
    const QHash<LayerId, QString> titles = titlesOf(*m_presetEditor.preset());
    const QString title = titles.value(m_presetEditor.layer().id);
    if (count > 1)
        m_scope->setText(tr("%n layer(s)", nullptr, count));
    else if (m_presetEditor.layer().isMorph())
        m_scope->setText(tr("Morph of %1: %2").arg(titles.value(m_presetEditor.wholeLayer().id), title));
    else
        m_scope->setText(tr("Layer: %1").arg(title));
    Panel::refresh();
}

} // namespace kamuro
