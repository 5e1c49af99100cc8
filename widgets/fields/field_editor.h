#pragma once

#include "core/fields/field_spec.h"

#include <QWidget>

namespace kamuro {

class Document;

/// The control for one field. It shows what it is given and reports what the user does; it keeps
/// no value of its own.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    virtual void display(const Value& value, bool automatic) = 0;

    /// Called after display() if the edited objects have different values.
    virtual void displayMixed() {}
    /// The text that is shown for mixed values.
    static QString mixedText() { return tr("mixed"); }

    /// Sets the tooltip.
    virtual void describe(const QString& meaning);

signals:
    void edited(const kamuro::Value& value);
    /// `by` is to be added to the value of each edited object.
    void shifted(double by);

protected:
    /// Lays the controls out in a row, of which the first takes the spare width.
    void arrange(const QList<QWidget*>& controls);
};

/// The editor that suits the field's kind. Its object name is the field's key.
FieldEditor* makeFieldEditor(Document& document, const FieldSpec& field);

} // namespace kamuro
