#include "widgets/studio/shape_plot.h"

#include "core/shapes/spots.h"
#include "core/sim/star_colors.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {

ShapePlot::ShapePlot()
{
    setMinimumSize(120, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ShapePlot::setLines(const Outline& lines, Rgb color, double radius)
{
    m_lines = lines;
    m_color = color;
    m_radius = radius;
    m_halfHeight = radius;
    m_stars.clear();
    update();
}

void ShapePlot::setNeighbours(const Outline& lines)
{
    m_neighbours = lines;
    update();
}

void ShapePlot::setStars(Layer layer)
{
    if (!layer.shape.is<form::Model>())
        layer.shape = {layer.shape.form};
    const Outline outline = outlineOf(layer.shape);
    const QRectF bounds = boundsOf(outline);
    constexpr double margin = 1.04;
    setLines(outline, {0x3a4050}, margin * std::max({-bounds.left(), bounds.right(), 0.1}));
    // Text is wide and flat, and may use the whole width.
    m_halfHeight = margin * std::max({-bounds.top(), bounds.bottom(), 0.1});
    m_lines.removeIf([](const Contour& contour) { return contour.points.size() < 2; });
    for (Contour& contour : m_lines)
        contour.color.reset();
    m_stars = spotsOf(layer.shape, *layer.stars, Rng(1));
    m_starColors = starColors(layer, m_stars, Rng(1));
}

const Spot* ShapePlot::starNear(Vec3 place) const
{
    const auto nearest = std::ranges::min_element(
        m_stars, {}, [&](const Spot& star) { return (star.place - place).length(); });
    constexpr double reach = 12;
    return nearest != m_stars.end() && (nearest->place - place).length() * pixelsPerUnit() < reach ? &*nearest
                                                                                                   : nullptr;
}

double ShapePlot::pixelsPerUnit() const
{
    return std::min((width() / 2.0 - 8) / m_radius, (height() / 2.0 - 8) / m_halfHeight);
}

QPointF ShapePlot::pointOf(Vec3 place) const
{
    return QRectF(rect()).center() + QPointF(place.x, -place.y) * pixelsPerUnit();
}

Vec3 ShapePlot::placeAt(QPointF point) const
{
    const QPointF offset = (point - QRectF(rect()).center()) / pixelsPerUnit();
    return {offset.x(), -offset.y()};
}

void ShapePlot::paintGrid(QPainter& painter) const
{
    const double step = rulerStep(m_radius / 5);
    const QPointF middle = pointOf({});
    for (int spoke = 0; spoke < 24; ++spoke) {
        painter.setPen(theme::faded(theme::quiet, spoke % 6 == 0 ? 0.3 : 0.1));
        painter.drawLine(middle, pointOf(Vec3{3 * m_radius}.rotated(tau * spoke / 24)));
    }
    for (int ring = 1; ring * step <= 2 * m_radius; ++ring) {
        painter.setPen(theme::faded(theme::quiet, 0.14));
        painter.drawEllipse(middle, ring * step * pixelsPerUnit(), ring * step * pixelsPerUnit());
        painter.setPen(theme::faded(theme::quiet, 0.6));
        if (ring % 2 == 0)
            painter.drawText(pointOf({ring * step}) + QPointF(3, 13), locale().toString(ring * step));
    }
}

void ShapePlot::paintLines(QPainter& painter, const Outline& lines, double opacity) const
{
    for (const Contour& contour : lines) {
        QPolygonF line;
        for (const Vec3& place : contour.points)
            line.append(pointOf(place));
        // Wide pens are slow to draw, which is noticeable only for long lines.
        const double thickness = m_stars.empty() && opacity == 1 && line.size() < 3000 ? 2 : 1;
        painter.setPen(QPen(theme::faded(contour.color.value_or(m_color).color(), opacity), thickness,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (line.size() == 1)
            painter.drawEllipse(line.first(), 1, 1);
        painter.drawPolyline(line);
    }
}

void ShapePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_stars.empty())
        paintGrid(painter);
    paintLines(painter, m_neighbours, 0.45);
    paintLines(painter, m_lines, 1);
    const double side = m_stars.size() > 800 ? 2 : 2.6;
    for (std::size_t star = 0; star < m_stars.size(); ++star)
        painter.fillRect(QRectF(pointOf(m_stars[star].place) - QPointF(side, side) / 2, QSizeF(side, side)),
                         colorOf(lightOf(m_starColors[star]).towards({1, 1, 1}, 0.05F)).color());
    if (m_lines.isEmpty() && m_stars.empty()) {
        painter.setPen(theme::text);
        painter.drawText(rect().adjusted(20, 0, -20, -40), Qt::AlignCenter | Qt::TextWordWrap, m_prompt);
    }
}

} // namespace kamuro
