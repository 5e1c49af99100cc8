#include "widgets/canvas/preset_tool.h"

#include "widgets/canvas/guides.h"

namespace kamuro {

void PresetTool::paint(QPainter& painter, const Camera& camera, std::optional<QPointF> pointer) const
{
    if (pointer) {
        paintHint(painter, QRect({}, camera.size),
                  tr("“%1” alone. Switch to Show to place it.").arg(m_bench.preset()->name));
    }
}

void PresetTool::drop(const Camera& /*camera*/, QPointF /*point*/, const PresetRef& preset)
{
    m_bench.choosePreset(preset);
}

} // namespace kamuro
