#pragma once

#include "widgets/controls/drag.h"
#include "widgets/fields/field_editor.h"

class QTabBar;

namespace kamuro {

/// One curve over a star's life. A click adds a point, a drag moves one, and a right click removes one.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    explicit CurvePlot(Document& document);

    void setCurve(const LifeCurve& curve);
    QPointF pointOf(CurvePoint point) const;

signals:
    void edited(const kamuro::LifeCurve& curve);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF area() const { return QRectF(rect()).adjusted(5, 5, -5, -5); }
    CurvePoint pointAt(QPointF pixel) const;
    void add(CurvePoint point);
    void moveCurrent(CurvePoint to);
    void removeCurrent();

    Drag m_drag;
    KeyGesture m_nudges;
    LifeCurve m_curve;
    qsizetype m_current = -1;
};

/// The curves of a layer on one plot, with a choice of which is shown and of ready shapes for it.
class CurvesEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit CurvesEditor(Document& document);

    void display(const Value& value, bool automatic) override;

private:
    void change(const LifeCurve& curve);

    QTabBar* m_roles;
    CurvePlot* m_plot;
    LifeCurves m_curves;
};

} // namespace kamuro
