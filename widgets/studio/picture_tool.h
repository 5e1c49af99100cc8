#pragma once

#include "widgets/canvas/canvas_tool.h"
#include "widgets/canvas/sky_plane.h"

#include <QObject>

namespace kamuro {

/// Erases strokes or whole colours of a picture, where it stands in the sky.
class PictureTool : public QObject, public CanvasTool {
    Q_OBJECT

public:
    enum class Erases : std::uint8_t { Strokes, Color };

    using QObject::QObject;

    /// It does nothing unless the layer is a picture.
    void setLayer(const Layer& layer, const SkyPlane& plane);
    void setErases(Erases erases) { m_erases = erases; }
    const SkyPlane& plane() const { return m_plane; }

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;
    Qt::CursorShape cursorAt(QPointF /*point*/) const override { return Qt::CrossCursor; }
    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    void release() override { erase(); }

signals:
    void edited(const kamuro::form::Picture& picture);

private:
    void erase();

    std::optional<form::Picture> m_picture;
    int m_stars = 0;
    SkyPlane m_plane;
    Erases m_erases = Erases::Strokes;
    Vec3 m_place;
    double m_pixelsPerUnit = 1;
};

} // namespace kamuro
