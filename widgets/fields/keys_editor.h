#pragma once

#include "widgets/fields/field_editor.h"

class QLineEdit;

namespace kamuro {

/// The keys of an animated value as a line of text, such as "0: 100; 0.4: 120".
class KeysEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit KeysEditor(const kind::Number& number);

    void display(const Value& value, bool automatic) override;
    void displayMixed() override;
    void describe(const QString& meaning) override;

private:
    Result<Keyframes> typedKeys() const;

    kind::Number m_number;
    QLineEdit* m_line;
};

} // namespace kamuro
