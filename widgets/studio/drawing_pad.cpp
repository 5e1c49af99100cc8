#include "widgets/studio/drawing_pad.h"

#include "core/shapes/curves.h"
#include "core/shapes/paths.h"
#include "widgets/controls/key_pointer.h"
#include "widgets/controls/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kamuro {

DrawingPad::DrawingPad(Document& document) : m_drag(document, this)
{
    setObjectName("drawingPad");
    setAccessibleName(tr("Drawing"));
    setCursor(Qt::CrossCursor);
    new KeyPointer(this);
    connect(&m_drag, &Drag::interrupted, this, &DrawingPad::interrupted);
    setPrompt(tr("Draw here. Each stroke becomes a line of stars."));
}

void DrawingPad::setDrawing(const form::Drawing& drawing, Rgb layerColor)
{
    // The stroke under the pointer is not in the layer yet.
    if (m_drag.isOpen())
        return;
    if (drawing.strokes != m_drawing.strokes) {
        m_current = -1;
        m_extending = false;
    }
    m_drawing = drawing;
    m_layerColor = layerColor;
    redraw();
}

void DrawingPad::setPen(Pen pen)
{
    m_drag.cancel();
    m_pen = pen;
    m_current = -1;
    m_extending = false;
    update();
}

void DrawingPad::setInk(Rgb ink)
{
    m_ink = ink;
    if (m_current >= 0) {
        m_drawing.strokes[m_current].color = ink;
        emit changed();
    }
}

void DrawingPad::redraw()
{
    setLines(trace(m_drawing), m_layerColor, 1);
}

DrawingPad::Hit DrawingPad::pointNear(Vec3 place) const
{
    Hit hit;
    double nearest = reach();
    for (qsizetype stroke = 0; stroke < m_drawing.strokes.size(); ++stroke) {
        const auto& points = m_drawing.strokes[stroke].points;
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (const double distance = (points[point] - place).length(); distance < nearest) {
                hit = {stroke, point};
                nearest = distance;
            }
        }
    }
    return hit;
}

DrawingPad::Hit DrawingPad::lineNear(Vec3 place) const
{
    for (qsizetype stroke = m_drawing.strokes.size() - 1; stroke >= 0; --stroke) {
        const auto& points = m_drawing.strokes[stroke].points;
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (distanceToSegment(place, points[point > 0 ? point - 1 : 0], points[point]) < 0.7 * reach())
                return {stroke, point};
        }
    }
    return {};
}

Vec3 DrawingPad::snapped(Vec3 place, Qt::KeyboardModifiers modifiers) const
{
    const double spoke = tau / 24;
    const Vec3 crossing = Vec3{std::round(place.length() * 10) / 10}.rotated(
        std::round(std::atan2(place.y, place.x) / spoke) * spoke);
    return modifiers.testFlag(Qt::ShiftModifier) || (crossing - place).length() < 0.4 * reach() ? crossing
                                                                                                : place;
}

void DrawingPad::mousePressEvent(QMouseEvent* event)
{
    if (m_drag.isOpen())
        return;
    const Vec3 place = placeAt(event->position());
    m_held = {};
    m_drag.begin();
    if (m_pen == Pen::Freehand)
        m_drawing.strokes.append({{place}, m_ink});
    else if (m_pen == Pen::Points)
        pressPoints(place, *event);
    else
        erase(place);
    redraw();
}

void DrawingPad::pressPoints(Vec3 place, const QMouseEvent& event)
{
    Outline& strokes = m_drawing.strokes;
    const Hit point = pointNear(place);
    if (event.button() == Qt::RightButton) {
        const bool endsLine = m_extending;
        m_extending = false;
        if (!endsLine && point.stroke >= 0)
            removePoint(point);
        return;
    }
    if (m_extending && point.stroke == m_current && point.point == 0 &&
        strokes[m_current].points.size() > 2) {
        strokes[m_current].points.push_back(strokes[m_current].points.front());
        m_extending = false;
        return;
    }
    if (point.stroke >= 0) {
        m_held = point;
    } else if (m_extending) {
        m_held = {m_current, strokes[m_current].points.size()};
    } else if (m_held = lineNear(place); m_held.stroke < 0) {
        strokes.append({{}, m_ink});
        m_held = {strokes.size() - 1, 0};
        m_extending = true;
    }
    if (point.stroke < 0) {
        auto& points = strokes[m_held.stroke].points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(m_held.point),
                      snapped(place, event.modifiers()));
    }
    m_extending = m_extending && (m_current == m_held.stroke || point.stroke < 0);
    m_current = m_held.stroke;
}

void DrawingPad::removePoint(Hit hit)
{
    Contour& stroke = m_drawing.strokes[hit.stroke];
    const bool closed = stroke.closed();
    if (closed)
        stroke.points.pop_back();
    stroke.points.erase(stroke.points.begin() + static_cast<std::ptrdiff_t>(hit.point));
    if (closed && stroke.points.size() > 2)
        stroke.points.push_back(stroke.points.front());
    if (stroke.points.empty())
        m_drawing.strokes.removeAt(hit.stroke);
    m_current = -1;
}

void DrawingPad::erase(Vec3 place)
{
    // Erasing any symmetric copy of a stroke removes the stroke.
    for (const Contour& copy : trace(form::Drawing{{{{place}, {}}}, m_drawing.symmetry, m_drawing.mirror})) {
        if (const Hit hit = lineNear(copy.points.front()); hit.stroke >= 0)
            m_drawing.strokes.removeAt(hit.stroke);
    }
}

void DrawingPad::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag.isOpen())
        return;
    const QPointF inside(std::clamp<double>(event->position().x(), 0, width()),
                         std::clamp<double>(event->position().y(), 0, height()));
    const Vec3 place = placeAt(inside);
    if (m_pen == Pen::Freehand) {
        auto& points = m_drawing.strokes.last().points;
        if ((place - points.back()).length() > 0.3 * reach())
            points.push_back(place);
    } else if (m_pen == Pen::Eraser) {
        erase(place);
    } else if (m_held.stroke >= 0) {
        Contour& stroke = m_drawing.strokes[m_held.stroke];
        const bool closed = stroke.closed();
        stroke.points[m_held.point] = snapped(place, event->modifiers());
        if (closed)
            stroke.points.back() = stroke.points.front();
        m_drag.edit([this] { emit changed(); });
    }
    redraw();
}

void DrawingPad::finishStroke()
{
    // Smooths out hand jitter and pixel steps, which would otherwise become corners.
    Contour& stroke = m_drawing.strokes.last();
    const std::vector<Vec3> raw = stroke.points;
    for (std::size_t index = 1; index + 1 < raw.size(); ++index) {
        if ((raw[index + 1] - raw[index - 1]).length() < 1.5 * reach())
            stroke.points[index] = (raw[index - 1] + raw[index] * 2 + raw[index + 1]) * 0.25;
    }
    if (stroke.length() > 6 * reach() && (raw.back() - raw.front()).length() < 1.5 * reach())
        stroke.points.back() = stroke.points.front();
    stroke = simplified(stroke, 0.1 * reach());
}

void DrawingPad::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton || !m_drag.isOpen())
        return;
    if (m_pen == Pen::Freehand)
        finishStroke();
    m_drawing.strokes = rounded(m_drawing.strokes);
    redraw();
    m_drag.edit([this] { emit changed(); });
    m_drag.commit();
}

void DrawingPad::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_pen == Pen::Points)
        m_extending = false;
    else
        mousePressEvent(event);
}

void DrawingPad::paintEvent(QPaintEvent* event)
{
    ShapePlot::paintEvent(event);
    if (m_pen != Pen::Points)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::well);
    for (qsizetype stroke = 0; stroke < m_drawing.strokes.size(); ++stroke) {
        painter.setBrush(stroke == m_current ? theme::accent : theme::text);
        for (const Vec3& point : m_drawing.strokes.at(stroke).points)
            painter.drawEllipse(pointOf(point), 3.5, 3.5);
    }
}

} // namespace kamuro
