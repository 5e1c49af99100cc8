#include "widgets/studio/drawing_tool.h"

#include "core/shapes/curves.h"
#include "core/shapes/paths.h"
#include "widgets/canvas/guides.h"
#include "widgets/controls/theme.h"

#include <QGuiApplication>
#include <QPainter>

namespace kamuro {

void DrawingTool::setDrawing(const form::Drawing& drawing, Rgb layerColor)
{
    // The stroke under the pointer is not in the layer yet.
    if (m_isPressed)
        return;
    if (drawing.strokes != m_drawing.strokes) {
        m_current = -1;
        m_extending = false;
    }
    m_drawing = drawing;
    m_layerColor = layerColor;
}

void DrawingTool::setGrid(const SkyPlane& grid)
{
    if (!m_isPressed)
        m_grid = grid;
}

void DrawingTool::setPen(Pen pen)
{
    m_pen = pen;
    m_current = -1;
    m_extending = false;
}

void DrawingTool::setInk(Rgb ink)
{
    m_ink = ink;
    if (m_current >= 0) {
        m_drawing.strokes[m_current].color = ink;
        emit changed();
    }
}

Vec3 DrawingTool::placeAt(QPointF point)
{
    constexpr double reachPixels = 8;
    m_reach = reachPixels / m_grid.pixelsPerUnit(camera());
    return m_grid.placeAt(camera(), {std::clamp<double>(point.x(), 0, camera().size.width()),
                                     std::clamp<double>(point.y(), 0, camera().size.height())});
}

DrawingTool::Hit DrawingTool::pointNear(Vec3 place) const
{
    Hit hit;
    double nearest = m_reach;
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

DrawingTool::Hit DrawingTool::lineNear(Vec3 place) const
{
    for (qsizetype stroke = m_drawing.strokes.size() - 1; stroke >= 0; --stroke) {
        const auto& points = m_drawing.strokes[stroke].points;
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (distanceToSegment(place, points[point > 0 ? point - 1 : 0], points[point]) < 0.7 * m_reach)
                return {stroke, point};
        }
    }
    return {};
}

Vec3 DrawingTool::snapped(Vec3 place) const
{
    const double spoke = tau / 24;
    const Vec3 crossing = Vec3{std::round(place.length() * 10) / 10}.rotated(
        std::round(std::atan2(place.y, place.x) / spoke) * spoke);
    return QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ||
                   (crossing - place).length() < 0.4 * m_reach
               ? crossing
               : place;
}

bool DrawingTool::grab(QPointF point)
{
    const Vec3 place = placeAt(point);
    m_held = {};
    m_isPressed = true;
    if (m_pen == Pen::Freehand)
        m_drawing.strokes.append({{place}, m_ink});
    else if (m_pen == Pen::Points)
        pressPoints(place);
    else
        erase(place);
    return true;
}

bool DrawingTool::rightClick(QPointF point)
{
    const Hit hit = pointNear(placeAt(point));
    if (m_pen != Pen::Points || (!m_extending && hit.stroke < 0))
        return false;
    if (!m_extending) {
        removePoint(hit);
        emit changed();
    }
    m_extending = false;
    return true;
}

void DrawingTool::pressPoints(Vec3 place)
{
    Outline& strokes = m_drawing.strokes;
    const Hit point = pointNear(place);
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
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(m_held.point), snapped(place));
    }
    m_extending = m_extending && (m_current == m_held.stroke || point.stroke < 0);
    m_current = m_held.stroke;
}

void DrawingTool::removePoint(Hit hit)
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

void DrawingTool::erase(Vec3 place)
{
    // Erasing any symmetric copy of a stroke removes the stroke.
    for (const Contour& copy : trace(form::Drawing{{{{place}, {}}}, m_drawing.symmetry, m_drawing.mirror})) {
        if (const Hit hit = lineNear(copy.points.front()); hit.stroke >= 0)
            m_drawing.strokes.removeAt(hit.stroke);
    }
}

void DrawingTool::drag(QPointF point)
{
    const Vec3 place = placeAt(point);
    if (m_pen == Pen::Freehand) {
        auto& points = m_drawing.strokes.last().points;
        if ((place - points.back()).length() > 0.3 * m_reach)
            points.push_back(place);
    } else if (m_pen == Pen::Eraser) {
        erase(place);
    } else if (m_held.stroke >= 0) {
        Contour& stroke = m_drawing.strokes[m_held.stroke];
        const bool closed = stroke.closed();
        stroke.points[m_held.point] = snapped(place);
        if (closed)
            stroke.points.back() = stroke.points.front();
        emit changed();
    }
}

void DrawingTool::finishStroke()
{
    // Smooths out hand jitter and pixel steps, which would otherwise become corners.
    Contour& stroke = m_drawing.strokes.last();
    const std::vector<Vec3> raw = stroke.points;
    for (std::size_t index = 1; index + 1 < raw.size(); ++index) {
        if ((raw[index + 1] - raw[index - 1]).length() < 1.5 * m_reach)
            stroke.points[index] = (raw[index - 1] + raw[index] * 2 + raw[index + 1]) * 0.25;
    }
    if (stroke.length() > 6 * m_reach && (raw.back() - raw.front()).length() < 1.5 * m_reach)
        stroke.points.back() = stroke.points.front();
    stroke = simplified(stroke, 0.1 * m_reach);
}

void DrawingTool::release()
{
    if (m_pen == Pen::Freehand)
        finishStroke();
    m_drawing.strokes = rounded(m_drawing.strokes);
    m_isPressed = false;
    emit changed();
}

void DrawingTool::endDrag()
{
    if (!m_isPressed)
        return;
    m_isPressed = false;
    emit interrupted();
}

bool DrawingTool::doubleClick()
{
    m_extending = false;
    return m_pen == Pen::Points;
}

void DrawingTool::paint(QPainter& painter, std::optional<QPointF> /*pointer*/) const
{
    const QRect area({}, camera().size);
    // Until the first stroke is done, the sky still shows the layer's former shape.
    if (m_drawing.strokes.size() <= (m_isPressed && m_pen == Pen::Freehand ? 1 : 0))
        painter.fillRect(area, theme::faded(theme::well, 0.88));
    m_grid.paintPolarGrid(painter, camera(), 1);
    for (const Contour& contour : trace(m_drawing)) {
        QPolygonF line;
        for (const Vec3& place : contour.points)
            line.append(m_grid.pointOf(camera(), place));
        painter.setPen(QPen(theme::faded(contour.color.value_or(m_layerColor).color(), m_isPressed ? 1 : 0.4),
                            m_isPressed ? 2 : 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    painter.setPen(theme::well);
    for (qsizetype stroke = 0; m_pen == Pen::Points && stroke < m_drawing.strokes.size(); ++stroke) {
        painter.setBrush(stroke == m_current ? theme::accent : theme::text);
        for (const Vec3& point : m_drawing.strokes.at(stroke).points)
            painter.drawEllipse(m_grid.pointOf(camera(), point), 3.5, 3.5);
    }
    paintHint(
        painter, area,
        m_pen == Pen::Freehand ? tr("Draw on the sky. End a stroke where it began to close it.")
        : m_pen == Pen::Points
            ? tr("Click to set points, double-click to end. Drag one to move it, right-click to remove it.")
            : tr("Touch a stroke to erase it."));
}

} // namespace kamuro
