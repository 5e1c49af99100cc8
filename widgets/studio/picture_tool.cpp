#include "widgets/studio/picture_tool.h"

#include "core/presets/picture_edits.h"
#include "core/shapes/spots.h"
#include "widgets/canvas/guides.h"

namespace kamuro {

void PictureTool::setLayer(const Layer& layer, const SkyPlane& plane)
{
    const auto* picture = std::get_if<form::Picture>(&layer.shape.form);
    m_picture = picture != nullptr ? std::optional(*picture) : std::nullopt;
    m_stars = *layer.stars;
    m_plane = plane;
}

void PictureTool::paint(QPainter& painter, std::optional<QPointF> /*pointer*/) const
{
    paintHint(painter, QRect({}, camera().size),
              m_erases == Erases::Strokes ? tr("Click a stroke to erase it.")
                                          : tr("Click a colour to drop it."));
}

bool PictureTool::grab(QPointF point)
{
    m_place = m_plane.placeAt(camera(), point);
    m_pixelsPerUnit = m_plane.pixelsPerUnit(camera());
    return m_picture.has_value();
}

void PictureTool::drag(QPointF point)
{
    // Only dots are erased by dragging. Erasing a large stroke may rescale the picture, which would move
    // other strokes under the pointer.
    if (m_erases != Erases::Strokes || !m_picture || !m_picture->isStipple())
        return;
    erase();
    grab(point);
}

void PictureTool::erase()
{
    constexpr double reachPixels = 12;
    constexpr double eraserPixels = 6;
    if (!m_picture)
        return;
    const std::vector<Spot> stars = spotsOf({*m_picture}, m_stars, Rng(1));
    const auto pixelsTo = [this](const Spot& star) {
        return (star.place - m_place).length() * m_pixelsPerUnit;
    };
    const auto nearest = std::ranges::min_element(stars, {}, pixelsTo);
    if (nearest != stars.end() && pixelsTo(*nearest) < reachPixels)
        emit edited(m_erases == Erases::Strokes
                        ? erasedAt({*m_picture}, m_place, eraserPixels / m_pixelsPerUnit)
                        : withoutColor(*m_picture, nearest->color));
}

} // namespace kamuro
