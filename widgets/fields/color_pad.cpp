#include "widgets/fields/color_pad.h"

#include "widgets/controls/key_pointer.h"

#include <QMouseEvent>
#include <QPainter>

namespace kamuro {

ColorPad::ColorPad()
{
    setObjectName("colorPad");
    setAccessibleName(tr("Saturation and brightness"));
    setFixedHeight(104);
    setCursor(Qt::CrossCursor);
    new KeyPointer(this);
}

void ColorPad::setColor(const QColor& color)
{
    m_color = QColor::fromHsvF(color.hsvHue() < 0 ? m_color.hsvHueF() : color.hsvHueF(),
                               color.hsvSaturationF(), color.valueF());
    update();
}

void ColorPad::paintEvent(QPaintEvent* /*event*/)
{
    QLinearGradient across(0, 0, width(), 0);
    across.setStops({{0, Qt::white}, {1, QColor::fromHsvF(m_color.hsvHueF(), 1, 1)}});
    QLinearGradient down(0, 0, 0, height());
    down.setStops({{0, Qt::transparent}, {1, Qt::black}});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QLinearGradient& shades : {across, down}) {
        painter.setBrush(shades);
        painter.drawRoundedRect(rect(), 4, 4);
    }
    constexpr double radius = 5;
    const QPointF at(std::lerp(radius, width() - radius, m_color.hsvSaturationF()),
                     std::lerp(height() - radius, radius, m_color.valueF()));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& ring : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(ring);
        painter.drawEllipse(at, radius, radius);
    }
}

void ColorPad::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        return;
    const auto share = [](double pixel, int length) {
        return static_cast<float>(std::clamp(pixel / (length - 1), 0.0, 1.0));
    };
    m_color = QColor::fromHsvF(m_color.hsvHueF(), share(event->position().x(), width()),
                               1 - share(event->position().y(), height()));
    update();
    emit picked();
}

} // namespace kamuro
