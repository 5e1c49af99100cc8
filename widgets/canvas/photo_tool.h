#pragma once

#include "core/document/document.h"
#include "core/document/gesture.h"
#include "widgets/canvas/canvas_tool.h"

namespace kamuro {

/// Moves the photo in its crop with a drag, and zooms it with the wheel. The fireworks stay on the photo's
/// horizon.
class PhotoTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::PhotoTool)

public:
    explicit PhotoTool(Document& document)
        : m_document(document), m_wheel(document, std::chrono::milliseconds(700))
    {
    }

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;
    bool pan(QPointF pixels) override;
    bool zoom(double factor) override;

private:
    QRectF areaWith(const PhotoCrop& crop);
    void setCrop(const PhotoCrop& crop);

    Document& m_document;
    KeyGesture m_wheel;
    QString m_measured; ///< The file whose size is known.
    QSize m_photoSize;
};

} // namespace kamuro
