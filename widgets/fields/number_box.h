#pragma once

#include "core/fields/field_spec.h"
#include "core/shapes/formula/typed_number.h"
#include <QAbstractSpinBox>

namespace kamuro {

/// A box to type a number, a time or a sum into. It keeps no value: it shows a text, and reports what is
/// typed over it. What cannot be read is explained in a tip, and changes nothing.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    NumberBox(Unit unit, bool whole);

    /// Lets a time be typed as a bar and a beat. The grid must outlive the box.
    void readBarsOf(const BeatGrid& bars) { m_bars = &bars; }
    /// Text that is being typed is kept, unless `text` has changed.
    void setShown(const QString& text, const QString& placeholder = {});
    /// Tells the user something about what they have just typed.
    void explain(const QString& message);
    void stepBy(int steps) override { emit stepped(steps); }
    QSize sizeHint() const override;

signals:
    void entered(const kamuro::TypedNumber& typed);
    /// By the arrow keys or the wheel.
    void stepped(int steps);
    /// The user is done with the box: by Esc, by leaving it, or by a Return that needed no explanation.
    void finished();

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter();
    void showAgain();

    Unit m_unit;
    bool m_whole;
    const BeatGrid* m_bars = nullptr;
    QString m_shown;
    bool m_edited = false;
    bool m_explained = false;
};

} // namespace kamuro
