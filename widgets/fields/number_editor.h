#pragma once

#include "widgets/controls/drag.h"
#include "widgets/fields/field_editor.h"
#include "widgets/fields/number_box.h"

class QSlider;
class QToolButton;

namespace kamuro {

/// A slider over the usual values, a box for any value in the limits, and a way back to automatic.
class NumberEditor : public FieldEditor {
    Q_OBJECT

public:
    NumberEditor(Document& document, const kind::Number& number, bool whole, bool canBeAutomatic);

    void display(const Value& value, bool automatic) override;
    void displayMixed() override;
    void describe(const QString& meaning) override;

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString rangeText() const;
    void followUnit();
    void showValue();
    void takeTyped(const TypedNumber& typed);
    void takeSteps(int steps);
    void takeTicks(int ticks);
    void releaseSlider();
    /// Emits edited() for a number given in the displayed unit, clamped to the limits.
    void report(double shown);

    kind::Number m_number;
    QString m_meaning;
    double m_value = 0;
    bool m_mixed = false;
    bool m_whole;
    double m_ticksPerShown;
    QSlider* m_slider;
    NumberBox* m_box;
    QToolButton* m_reset;
    Drag m_drag;
    Typing m_steps;
};

} // namespace kamuro
