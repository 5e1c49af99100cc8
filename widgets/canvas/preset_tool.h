#pragma once

#include "core/edit/workbench.h"
#include "widgets/canvas/canvas_tool.h"

#include <QCoreApplication>

namespace kamuro {

/// In the view of one preset: says what is shown.
class PresetTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::PresetTool)

public:
    explicit PresetTool(Workbench& bench) : m_bench(bench) {}

    void paint(QPainter& painter, const Camera& camera, std::optional<QPointF> pointer) const override;
    Qt::CursorShape cursorAt(const Camera& /*camera*/, QPointF /*point*/) const override
    {
        return Qt::OpenHandCursor;
    }
    void drop(const Camera& camera, QPointF point, const PresetRef& preset) override;

private:
    Workbench& m_bench;
};

} // namespace kamuro
