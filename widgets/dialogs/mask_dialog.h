#pragma once

#include "core/render/scenery/photo.h"
#include <QWidget>

namespace kamuro {

/// A photo with its foreground tinted, which the pointer paints and erases.
class MaskPad : public QWidget {
    Q_OBJECT

public:
    /// Without a mask it starts from a guess.
    explicit MaskPad(const Photo& photo);

    const QImage& mask() const { return m_mask; }
    bool isEdited() const { return !m_earlier.isEmpty(); }
    void guess();
    void clear();
    void undo();
    enum class Tool : std::uint8_t { PickSky, Paint, Erase };
    void setTool(Tool tool) { m_tool = tool; }
    void setBrushWidth(int pixels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void remember();
    void pickSky(QPointF point);
    void stroke(const QMouseEvent& event);

    QImage m_photo;
    QImage m_shown; ///< At the size of the widget.
    QImage m_mask;
    QList<QImage> m_earlier;
    Tool m_tool = Tool::PickSky;
    bool m_isGuess; ///< The mask holds nothing that the user has made.
    int m_brushWidth = 1;
    std::optional<QPointF> m_pointer;
};

/// Gives the painted mask, or nothing for Cancel.
std::optional<QImage> askMask(QWidget* parent, const Photo& photo);

} // namespace kamuro
