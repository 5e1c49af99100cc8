#pragma once

#include "widgets/fields/field_editor.h"

class QBoxLayout;
class QToolButton;

namespace kamuro {

/// A row of colours, each of which can be changed or removed, and a button that adds one.
class PaletteEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit PaletteEditor(Document& document);

    void display(const Value& value, bool automatic) override;

private:
    /// One past the last adds a colour.
    void offerColors(qsizetype index);

    Document& m_document;
    Palette m_palette;
    QBoxLayout* m_row;
    QList<QToolButton*> m_swatches;
};

} // namespace kamuro
