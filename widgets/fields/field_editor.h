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

    /// Follows display() where the things that it edits have different values.
    virtual void displayMixed() {}
    /// What stands in place of a value then.
    static QString mixedText() { return tr("mixed"); }

    /// Gives it its tooltip.
    virtual void describe(const QString& meaning);

signals:
    void edited(const kamuro::Value& value);
    /// A number is to be added to the value of each thing that it edits.
    void shifted(double by);

protected:
    /// Lays the controls out in a row, of which the first takes the spare width.
    void arrange(const QList<QWidget*>& controls);
};

/// The editor that suits the field's kind. Its object name is the field's key.
FieldEditor* makeFieldEditor(Document& document, const FieldSpec& field);

} // namespace kamuro
