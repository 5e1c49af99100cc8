#pragma once

#include "core/document/preset_editor.h"

#include "widgets/controls/drag.h"
#include <QWidget>

namespace kamuro {

/// The shots of the current cake: time from left to right, angle from top to bottom, each in the
/// colour of its effect. Changing a shot makes the cake a custom one.
class CakePicture : public QWidget {
    Q_OBJECT

public:
    explicit CakePicture(PresetEditor& presetEditor);

    QPointF pointOf(const Tube& tube) const { return pointOf(tube, scale()); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Scale {
        double seconds = 1;
        double angle = 30;
    };

    /// Constant during a drag.
    Scale scale() const;
    QRectF plot() const;
    QPointF pointOf(const Tube& tube, Scale now) const;
    Tube tubeAt(QPointF point, int effect) const;
    qsizetype indexAt(QPointF point) const;
    void editTubes(const QString& label, const std::function<void(Tubes&)>& change);

    PresetEditor& m_presetEditor;
    Drag m_drag;
    qsizetype m_dragged = -1;
    Scale m_scaleOfDrag;
};

} // namespace kamuro
