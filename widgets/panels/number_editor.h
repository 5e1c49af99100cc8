#pragma once

#include "widgets/panels/field_editor.h"

class QDoubleSpinBox;
class QSlider;
class QToolButton;

namespace kamuro {

/// A slider over the usual values, a box for any value in the limits, and a way back to automatic.
class NumberEditor : public FieldEditor {
    Q_OBJECT

public:
    NumberEditor(const kind::Number& number, bool whole, bool canBeAutomatic);

    void display(const Value& value, bool automatic) override;

    void describe(const QString& meaning) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void followUnit();
    void showValue();
    void report(double shown);

    kind::Number m_number;
    QString m_meaning;
    double m_value = 0;
    bool m_whole;
    double m_ticksPerShown;
    QSlider* m_slider;
    QDoubleSpinBox* m_box;
    QToolButton* m_reset;
};

} // namespace kamuro
