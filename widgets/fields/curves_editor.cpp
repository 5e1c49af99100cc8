#include "widgets/fields/curves_editor.h"

#include "core/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QTabBar>
#include <algorithm>

namespace kamuro {
namespace {

QPointF pixelIn(const QRectF& area, CurvePoint point)
{
    return {area.left() + point.at * area.width(),
            area.bottom() - point.value / highestCurveValue * area.height()};
}

void paintCurve(QPainter& painter, const QRectF& area, const LifeCurve& curve, const QColor& color)
{
    QPolygonF line{pixelIn(area, {0, valueAt(curve, 0)})};
    for (const CurvePoint& point : curve)
        line.append(pixelIn(area, point));
    line.append(pixelIn(area, {1, valueAt(curve, 1)}));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(color, 0.16));
    painter.drawPolygon(line + QPolygonF({area.bottomRight(), area.bottomLeft()}));
    painter.setPen(QPen(color, 1.5));
    painter.drawPolyline(line);
}

QIcon iconOf(const LifeCurve& curve)
{
    constexpr int side = 16;
    QPixmap pixmap(2 * side, 2 * side);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintCurve(painter, {0, 2, side, side - 4}, curve, theme::accent);
    painter.end();
    return pixmap;
}

} // namespace

CurvePlot::CurvePlot(Document& document) : m_drag(document, this), m_nudges(document)
{
    setObjectName("curvePlot");
    setFixedHeight(46);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setToolTip(plainTip(tr("Click to add a point, drag to move it, and right-click to remove it.")));
    // The point may have been removed, and its index may refer to another.
    connect(&m_drag, &Drag::interrupted, this, [this] { m_current = -1; });
}

void CurvePlot::setCurve(const LifeCurve& curve)
{
    m_curve = curve;
    m_current = std::min(m_current, m_curve.size() - 1);
    update();
}

QPointF CurvePlot::pointOf(CurvePoint point) const
{
    return pixelIn(area(), point);
}

CurvePoint CurvePlot::pointAt(QPointF pixel) const
{
    return {
        std::clamp(std::round(100 * (pixel.x() - area().left()) / area().width()) / 100, 0.0, 1.0),
        std::clamp(std::round(20 * highestCurveValue * (area().bottom() - pixel.y()) / area().height()) / 20,
                   0.0, highestCurveValue)};
}

bool CurvePlot::event(QEvent* event)
{
    // Here, Delete is meant for a point, and not for the selected cues.
    if (event->type() == QEvent::ShortcutOverride && dynamic_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete)
        event->accept();
    return QWidget::event(event);
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::accent : theme::line);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(QPen(theme::line.lighter(140), 1, Qt::DotLine));
    painter.drawLine(pointOf({0, 1}), pointOf({1, 1}));
    paintCurve(painter, area(), m_curve, m_curve.isEmpty() ? theme::faded(theme::quiet, 0.6) : theme::accent);
    painter.setPen(theme::well);
    for (qsizetype index = 0; index < m_curve.size(); ++index) {
        painter.setBrush(index == m_current && hasFocus() ? theme::accent : theme::text);
        painter.drawEllipse(pointOf(m_curve.at(index)), 3.5, 3.5);
    }
}

void CurvePlot::mousePressEvent(QMouseEvent* event)
{
    if (m_drag.isOpen())
        return;
    constexpr double reach = 7;
    const auto hit = std::ranges::find_if(std::as_const(m_curve), [&](CurvePoint point) {
        return QLineF(pointOf(point), event->position()).length() <= reach;
    });
    m_current = hit != m_curve.cend() ? hit - m_curve.cbegin() : -1;
    if (event->button() != Qt::LeftButton) {
        removeCurrent();
        return;
    }
    m_drag.begin();
    if (m_current < 0)
        m_drag.edit([&] { add(pointAt(event->position())); });
    update();
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event)
{
    m_drag.edit([&] { moveCurrent(pointAt(event->position())); });
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        m_drag.commit();
}

void CurvePlot::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, CurvePoint> steps{{Qt::Key_Left, {-0.02, 0}},
                                              {Qt::Key_Right, {0.02, 0}},
                                              {Qt::Key_Up, {0, 0.1}},
                                              {Qt::Key_Down, {0, -0.1}}};
    const int key = event->key();
    const CurvePoint current = m_curve.value(m_current, {0, 1});
    if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
        const double at = (current.at + m_curve.value(m_current + 1, {1, 1}).at) / 2;
        add({at, valueAt(m_curve, at)});
    } else if (key == Qt::Key_Minus || key == Qt::Key_Delete) {
        removeCurrent();
    } else if (key == Qt::Key_Return && !m_curve.isEmpty()) {
        m_current = (m_current + 1) % m_curve.size();
    } else if (steps.contains(key)) {
        m_nudges.edit([&] {
            moveCurrent(pointAt(pointOf({current.at + steps[key].at, current.value + steps[key].value})));
        });
    } else {
        event->ignore();
    }
    update();
}

void CurvePlot::add(CurvePoint point)
{
    if (m_curve.size() >= limits::pointsInCurve)
        return;
    // An empty curve gets its two end points, so that the first point does not move the whole line.
    LifeCurve curve = m_curve.isEmpty() ? LifeCurve{{0, 1}, {1, 1}} : m_curve;
    curve.removeIf([&](CurvePoint other) { return other.at == point.at; });
    m_current = std::ranges::upper_bound(curve, point.at, {}, &CurvePoint::at) - curve.begin();
    curve.insert(m_current, point);
    emit edited(curve);
}

void CurvePlot::moveCurrent(CurvePoint to)
{
    if (m_current < 0)
        return;
    LifeCurve curve = m_curve;
    curve[m_current] = {
        std::clamp(to.at, curve.value(m_current - 1, {0, 1}).at, curve.value(m_current + 1, {1, 1}).at),
        to.value};
    emit edited(curve);
}

void CurvePlot::removeCurrent()
{
    if (m_current < 0)
        return;
    LifeCurve curve = m_curve;
    curve.removeAt(m_current);
    emit edited(curve);
}

CurvesEditor::CurvesEditor(Document& document) : m_roles(new QTabBar), m_plot(new CurvePlot(document))
{
    m_roles->setObjectName("curveRoles");
    m_roles->setProperty("role", "small");
    m_roles->setExpanding(false);
    m_roles->setUsesScrollButtons(false);
    m_roles->setElideMode(Qt::ElideRight);
    for (const LifeCurveRole& role : lifeCurveRoles())
        m_roles->addTab(fieldText(role.label));
    QList<QAction*> shapes;
    for (const ReadyCurve& ready : readyCurves()) {
        shapes.append(whenTriggered(makeAction(this, "readyCurve", fieldText(ready.label)),
                                    [this, &ready] { change(ready.curve); }));
        shapes.last()->setIcon(iconOf(ready.curve));
        shapes.last()->setIconVisibleInMenu(true);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_roles, 0, 0);
    grid->addWidget(makeMenuButton(makeAction(this, "readyCurves", tr("Ready shapes"), "curve"), shapes), 0,
                    1);
    grid->addWidget(m_plot, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    setFocusProxy(m_plot);
    connect(m_roles, &QTabBar::currentChanged, this, [this] { display(m_curves, false); });
    connect(m_plot, &CurvePlot::edited, this, &CurvesEditor::change);
}

void CurvesEditor::display(const Value& value, bool /*automatic*/)
{
    m_curves = std::get<LifeCurves>(value);
    m_plot->setCurve(m_curves.*lifeCurveRoles()[m_roles->currentIndex()].member);
    for (int tab = 0; tab < m_roles->count(); ++tab) {
        const LifeCurveRole& role = lifeCurveRoles()[tab];
        m_roles->setTabText(tab, fieldText(role.label) + ((m_curves.*role.member).isEmpty() ? "" : "•"));
    }
}

void CurvesEditor::change(const LifeCurve& curve)
{
    LifeCurves curves = m_curves;
    curves.*lifeCurveRoles()[m_roles->currentIndex()].member = curve;
    emit edited(curves);
}

} // namespace kamuro
