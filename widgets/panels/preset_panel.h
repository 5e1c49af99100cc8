#pragma once

#include "core/document/preset_editor.h"
#include "widgets/panels/panel.h"

namespace kamuro {

/// A panel that edits the current preset and its current layer.
class PresetPanel : public Panel {
    Q_OBJECT

public:
    explicit PresetPanel(PresetEditor& presetEditor);

protected:
    PresetEditor& presetEditor() const { return m_presetEditor; }
    /// Adds a section's fields of the current layer, headed by its name.
    FieldForm* addLayerForm(Section section);
    FieldForm* addPresetForm(Section section);
    void refresh() override;

private:
    PresetEditor& m_presetEditor;
    FieldForm* m_layerForm = nullptr;
};

} // namespace kamuro
