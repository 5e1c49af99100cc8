#pragma once

#include "widgets/panels/preset_panel.h"

/// The panels that edit the current preset.
namespace kamuro {

class CakePicture;
class ChangesEditor;
class Library;
class ShapePicker;
class Studio;
class StylePicker;

/// Edits the shape of the current layer.
class ShapePanel : public PresetPanel {
    Q_OBJECT

public:
    ShapePanel(PresetEditor& presetEditor, Library& ownStyles, Studio* studio);

protected:
    void refresh() override;

private:
    ShapePicker* m_picker;
    StylePicker* m_styles;
    QToolButton* m_suggestion;
    Studio* m_studio;
};

/// Edits how the stars of the current layer look.
class StarsPanel : public PresetPanel {
    Q_OBJECT

public:
    explicit StarsPanel(PresetEditor& presetEditor);

protected:
    void refresh() override;

private:
    ChangesEditor* m_changes = nullptr;
};

/// Edits how the stars of the current layer move.
class PhysicsPanel : public PresetPanel {
    Q_OBJECT

public:
    PhysicsPanel(PresetEditor& presetEditor, QAction* record);

protected:
    void refresh() override;

private:
    QToolButton* m_record;
};

/// Edits the current preset as a cake.
class CakePanel : public PresetPanel {
    Q_OBJECT

public:
    explicit CakePanel(PresetEditor& presetEditor);

protected:
    void refresh() override;

private:
    CakePicture* m_picture;
    QLabel* m_help;
};

} // namespace kamuro
