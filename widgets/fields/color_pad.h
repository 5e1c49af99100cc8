#pragma once

#include <QWidget>

namespace kamuro {

/// The shades of one hue: saturation from left to right, and brightness from bottom to top.
class ColorPad : public QWidget {
    Q_OBJECT

public:
    ColorPad();

    const QColor& color() const { return m_color; }
    /// A grey keeps the hue that the pad has.
    void setColor(const QColor& color);

signals:
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QColor m_color = QColor::fromHsv(0, 0, 0);
};

} // namespace kamuro
