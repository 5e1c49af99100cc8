#include "widgets/canvas/photo_tool.h"

#include "core/render/scenery/photo.h"
#include "widgets/canvas/guides.h"

namespace kamuro {

void PhotoTool::paint(QPainter& painter, std::optional<QPointF> /*pointer*/) const
{
    paintPictureOutline(painter, camera());
    paintHint(painter, QRect({}, camera().size), tr("Drag to move the photo, wheel to zoom it"));
}

QRectF PhotoTool::areaWith(const PhotoCrop& crop)
{
    if (const Scene& scene = m_document.show().settings.scene; scene.photo != m_measured) {
        m_measured = scene.photo;
        m_photoSize = readPhoto(scene).picture.size().expandedTo({1, 1});
    }
    return areaOf(m_photoSize, crop, camera().outline);
}

bool PhotoTool::pan(QPointF pixels)
{
    PhotoCrop crop = m_document.show().settings.scene.crop;
    const QSizeF spare = (areaWith(crop).size() - camera().outline.size()) / 2;
    const auto moved = [](double place, double by, double room) {
        return room < 1 ? place : std::clamp(place + by / room, -1.0, 1.0);
    };
    crop.x = moved(crop.x, -pixels.x(), spare.width());
    crop.y = moved(crop.y, pixels.y(), spare.height());
    setCrop(crop);
    return true;
}

bool PhotoTool::zoom(double factor)
{
    PhotoCrop crop = m_document.show().settings.scene.crop;
    crop.zoom = std::clamp(crop.zoom * std::sqrt(factor), photoZooms.min, photoZooms.max);
    m_wheel.edit([&] { setCrop(crop); });
    return true;
}

void PhotoTool::setCrop(const PhotoCrop& crop)
{
    Show next = m_document.show();
    Scene& scene = next.settings.scene;
    const QRectF& outline = camera().outline;
    const QRectF before = areaWith(scene.crop);
    const QRectF after = areaWith(crop);
    const double inPhoto =
        (outline.bottom() - scene.horizon * outline.height() - before.top()) / before.height();
    scene.horizon = std::clamp((outline.bottom() - after.top() - inPhoto * after.height()) / outline.height(),
                               horizons.min, horizons.max);
    scene.crop = crop;
    m_document.apply(tr("Move the photo"), next);
}

} // namespace kamuro
