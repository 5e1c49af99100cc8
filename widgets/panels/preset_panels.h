#pragma once

#include "widgets/panels/panel.h"

/// The panels that edit the current preset.
namespace kamuro {

class CakePicture;
class ChangesEditor;
class Library;
class ShapePicker;
class StylePicker;

class ShapePanel : public Panel {
    Q_OBJECT

public:
    ShapePanel(Workbench& bench, Library& ownStyles);

signals:
    /// Someone wants to make a shape of their own, of this type.
    void studioWanted(int type);

protected:
    void refresh() override;

private:
    ShapePicker* m_picker;
    StylePicker* m_styles;
    QToolButton* m_suggestion;
    QToolButton* m_studio;
    FieldForm* m_meteors = nullptr;
};

class StarsPanel : public Panel {
    Q_OBJECT

public:
    explicit StarsPanel(Workbench& bench);

protected:
    void refresh() override;

private:
    FieldForm* m_fire;
    ChangesEditor* m_changes;
};

class PhysicsPanel : public Panel {
    Q_OBJECT

public:
    PhysicsPanel(Workbench& bench, QAction* record);

protected:
    void refresh() override;

private:
    QToolButton* m_record;
};

class CakePanel : public Panel {
    Q_OBJECT

public:
    explicit CakePanel(Workbench& bench);

protected:
    void refresh() override;

private:
    CakePicture* m_picture;
    QLabel* m_help;
    FieldForm* m_effectForm = nullptr;
};

} // namespace kamuro
