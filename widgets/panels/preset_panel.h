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
    /// These add a section's fields of the selected layers, or of the whole preset.
    FieldForm* addLayerForm(Section section, const QString& heading);
    FieldForm* addPresetForm(Section section, const QString& heading);
    void refresh() override;

private:
    PresetEditor& m_presetEditor;
    QLabel* m_scope;
};

} // namespace kamuro
