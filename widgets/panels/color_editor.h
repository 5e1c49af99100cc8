#pragma once

#include "widgets/panels/field_editor.h"

class QToolButton;

namespace kamuro {

/// The real flame colours as swatches, and a dialog for any other.
class ColorEditor : public FieldEditor {
    Q_OBJECT

public:
    ColorEditor();

    void display(const Value& value, bool automatic) override;

private:
    QList<QToolButton*> m_swatches;
    QToolButton* m_other;
    Rgb m_color;
};

} // namespace kamuro
