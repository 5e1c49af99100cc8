#pragma once

#include "widgets/controls/drag.h"
#include "widgets/studio/shape_plot.h"

namespace kamuro {

/// Shows the stars of a picture, and lets the user erase strokes or whole colours.
class PicturePad : public ShapePlot {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { None, Eraser, Dropper };

    explicit PicturePad(Document& document);

    /// The pad is empty unless the layer is a picture.
    void setLayer(const Layer& layer);
    void setTool(Tool tool);

signals:
    void edited(const kamuro::form::Picture& picture);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void touch(QPointF point);

    std::optional<form::Picture> m_picture;
    Tool m_tool = Tool::None;
    Drag m_drag;
};

} // namespace kamuro
