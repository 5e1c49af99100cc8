#pragma once

#include "widgets/controls/drag.h"
#include "widgets/fields/field_editor.h"

namespace kamuro {

/// Colour over life as a bar from ignition to burn-out. A click adds a change; its marker can be
/// dragged, and offers colours and removal.
class ChangesEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ChangesEditor(Document& document);

    void display(const Value& value, bool automatic) override;
    /// What the bar needs from the layer's other fields.
    void setStart(Rgb color, double blend);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF bar() const;
    double fractionAt(double x) const;
    double xOf(double fraction) const;
    Light lightAt(double fraction) const;
    void add(double fraction);
    void moveCurrent(double fraction);
    void offerColors();
    void removeCurrent();

    Document& m_document;
    Drag m_drag;
    KeyGesture m_nudges;
    ColorChanges m_changes;
    Rgb m_start;
    double m_blend = 0.1;
    qsizetype m_current = -1;

    bool m_moved = false;
};

} // namespace kamuro
