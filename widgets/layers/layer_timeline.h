#pragma once

#include "core/document/preset_editor.h"
#include "widgets/controls/drag.h"
#include "widgets/layers/layer_rows.h"

#include <QWidget>

namespace kamuro {

class LoopRuler;

/// A bar for each layer of the current preset, and the keys of the current layer's curves. Their times are
/// dragged.
class LayerTimeline : public QWidget {
    Q_OBJECT

public:
    LayerTimeline(PresetEditor& presetEditor, LoopRuler& ruler);

    /// Where a moment of a figure, or a key of the current layer, is taken.
    QPoint pointOf(LayerId figure, Moment moment) const;
    QPoint pointOf(Keyframes Animation::* curve, qsizetype key) const;

signals:
    /// These pixels from its top hold the current layer's rows.
    void currentRowsChanged(int top, int bottom);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// What is under the pointer.
    struct Target {
        Layer figure;
        std::optional<Moment> moment;
        bool isGrip = false;
        Keyframes Animation::* curve = nullptr;
        std::optional<qsizetype> key;
    };

    const LayerRow* rowAt(double y) const;
    std::optional<Target> targetAt(QPointF point) const;
    void refresh();
    void select(LayerId figure, Qt::KeyboardModifiers modifiers);
    void dragTo(const Target& held, QPointF point);
    void editAnimation(const QString& label, const std::function<void(Animation&)>& edit);
    void describe(const Target& target, QPoint globalPoint);
    void endDrag();

    PresetEditor& m_presetEditor;
    LoopRuler& m_ruler;
    PresetRef m_preset; ///< It owns the layers of the rows.
    QList<LayerRow> m_rows;
    Drag m_drag;
    std::optional<Target> m_held; ///< As it was at the press.
    PresetRef m_atPress;
    QPointF m_pressed;
    std::optional<Qt::Orientation> m_direction; ///< A key moves in time or in value, whichever it began to.
};

} // namespace kamuro
