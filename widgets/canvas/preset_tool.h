#pragma once

#include "core/document/preset_editor.h"
#include "widgets/canvas/canvas_tool.h"

#include <QAction>
#include <QCoreApplication>
#include <QElapsedTimer>

namespace kamuro {

/// In the view of one preset: handles for the current layer's size, rotation, main number and place, and
/// the recording of a path for its attractor.
class PresetTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::PresetTool)

public:
    struct Handle {
        enum class Role : std::uint8_t { Size, Rotation, Number, Place };
        Role role = Role::Size;
        const Field<Layer>* field = nullptr;
        Vec3 place;
    };

    explicit PresetTool(PresetEditor& presetEditor);

    /// While it is checked, the next drag is recorded.
    QAction* recordAction() const { return m_record; }
    std::vector<Handle> handles() const;

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    void click(QPointF point) override;
    FreeDrag freeDrag() const override { return FreeDrag::Orbits; }
    void release() override;
    void endDrag() override;

private:
    /// The centre of a top-level layer at its bloom time.
    Vec3 centreOf(const Layer& layer) const;
    Vec3 centre() const { return centreOf(m_presetEditor.layer()); }
    /// The outline of a top-level layer at its bloom time, in pixels.
    QList<QPolygonF> linesOf(const Layer& layer) const;
    /// The other visible top-level layers.
    std::vector<const Layer*> others() const;
    void move(QPointF point);
    void paintSnaps(QPainter& painter) const;
    std::optional<Handle> handleAt(QPointF point) const;

    PresetEditor& m_presetEditor;
    QAction* m_record;
    std::optional<Handle> m_held;
    Vec3 m_heldCentre;
    double m_heldDiameter = 0;
    Vec3 m_heldOffset;
    QPointF m_grabbed;
    /// The axes along which the layer that is being moved lines up with something.
    std::vector<double Vec3::*> m_snapped;
    QElapsedTimer m_recordingClock;
    std::vector<std::pair<double, Vec3>> m_recording;
};

} // namespace kamuro
