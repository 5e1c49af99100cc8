#pragma once

#include "core/document/document.h"
#include "widgets/canvas/canvas_tool.h"
#include "widgets/canvas/sky_view.h"

namespace kamuro {

/// The pose with its eye orbited around its target, for a drag of `pixels`. The eye stays above the ground.
Pose orbited(Pose pose, QPointF pixels);

/// Looks around the site, and leaves the show's own camera as it is.
class LookTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::LookTool)

public:
    /// `shown` gives the pose that the view has now.
    LookTool(Document& document, SkyView& view, std::function<Pose()> shown)
        : m_document(document), m_view(view), m_shown(std::move(shown))
    {
    }

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;

    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    bool pan(QPointF pixels) override;
    bool zoom(double factor) override;

private:
    void look(Pose pose);

    Document& m_document;
    SkyView& m_view;
    std::function<Pose()> m_shown;
    QPointF m_last;
    bool m_turnsHead = false;
};

} // namespace kamuro
