#include "widgets/studio/picture_pad.h"

#include "core/presets/picture_edits.h"
#include "widgets/controls/key_pointer.h"
#include <QMouseEvent>

namespace kamuro {

PicturePad::PicturePad(Document& document) : m_drag(document, this)
{
    setObjectName("picturePad");
    setAccessibleName(tr("Picture"));
    new KeyPointer(this);
    setPrompt(tr("Drop a logo, a flag or a photograph here: SVG, PNG or JPEG."));
}

void PicturePad::setLayer(const Layer& layer)
{
    const auto* picture = std::get_if<form::Picture>(&layer.shape.form);
    m_picture = picture != nullptr ? std::optional(*picture) : std::nullopt;
    if (m_picture)
        setStars(layer);
    else
        setLines({}, {}, 1);
}

void PicturePad::setTool(Tool tool)
{
    m_tool = tool;
    setCursor(tool == Tool::None ? Qt::ArrowCursor : Qt::CrossCursor);
}

void PicturePad::touch(QPointF point)
{

    const Spot* star = starNear(placeAt(point));
    if (!m_picture || star == nullptr)
        return;
    constexpr double eraserPixels = 6;
    emit edited(m_tool == Tool::Eraser
                    ? erasedAt({*m_picture}, placeAt(point), eraserPixels / pixelsPerUnit())
                    : withoutColor(*m_picture, star->color));
}

void PicturePad::mousePressEvent(QMouseEvent* event)
{
    if (m_tool == Tool::None || m_drag.isOpen())
        return;
    m_drag.begin();
    m_drag.edit([&] { touch(event->position()); });
}

void PicturePad::mouseMoveEvent(QMouseEvent* event)
{
    // Only dots are erased by dragging. Erasing a large stroke may rescale the picture, which would move
    // other strokes under the pointer.
    if (m_tool == Tool::Eraser && m_picture && m_picture->isStipple())
        m_drag.edit([&] { touch(event->position()); });
}

void PicturePad::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        m_drag.commit();
}

} // namespace kamuro
