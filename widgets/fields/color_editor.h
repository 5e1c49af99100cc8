#pragma once

#include "widgets/fields/field_editor.h"

class QToolButton;

namespace kamuro {

/// A colour as a dot with its name, which opens the picker.
class ColorEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ColorEditor(Document& document);

    void display(const Value& value, bool automatic) override;
    void displayMixed() override;

private:
    QToolButton* m_button;
    Rgb m_color;
};

} // namespace kamuro
