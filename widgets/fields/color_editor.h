#pragma once

#include "widgets/fields/field_editor.h"

class QToolButton;

namespace kamuro {

/// The real flame colours as swatches, and a dialog for any other.
class ColorEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ColorEditor(Document& document);

    void display(const Value& value, bool automatic) override;
    void displayMixed() override;

private:
    Document& m_document;
    QList<QToolButton*> m_swatches;
    QToolButton* m_other;
    Rgb m_color;
    bool m_isMixed = false;
};

} // namespace kamuro
