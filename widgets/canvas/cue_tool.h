#pragma once

#include "core/document/preset_editor.h"
#include "core/document/selection.h"
#include "core/playback/playback.h"
#include "widgets/canvas/canvas_tool.h"

#include <QCoreApplication>

namespace kamuro {

/// In the view of the show: a click places the current preset, a box selects, and bursts and positions can be
/// dragged.
class CueTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::CueTool)

public:
    CueTool(Selection& selection, PresetEditor& presetEditor, Playback& playback)
        : m_selection(selection), m_presetEditor(presetEditor), m_playback(playback)
    {
    }

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    void endDrag() override { m_grabbedPosition = {}; }
    void click(QPointF point) override;
    FreeDrag freeDrag() const override { return FreeDrag::Selects; }
    void select(const QRectF& box, bool adds) override;
    void drop(QPointF point) override { click(point); }

private:
    /// The shots in the sky, which have a handle while the show is paused.
    std::vector<const ScheduledCue*> shotsWithHandles() const;
    const ScheduledCue* cueAt(QPointF point) const;
    PositionId positionAt(QPointF point) const;

    Selection& m_selection;
    PresetEditor& m_presetEditor;
    Playback& m_playback;
    QPointF m_grabbedAt;
    Vec3 m_grabbedPlace;
    QPointF m_grabOffset;
    bool m_moved = false;
    PositionId m_grabbedPosition;
    CueId m_grabbedCue;
};

} // namespace kamuro
