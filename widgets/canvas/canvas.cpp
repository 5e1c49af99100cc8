#include "widgets/canvas/canvas.h"

#include "widgets/canvas/guides.h"
#include "widgets/canvas/look_tool.h"
#include "widgets/controls/key_pointer.h"
#include "widgets/controls/preset_drag.h"
#include "widgets/controls/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <QGridLayout>
#include <QProgressBar>
#include <algorithm>

namespace kamuro {

Canvas::Canvas(Document& document)
    : m_overlays(new QGridLayout(this)), m_progress(new QProgressBar(this)), m_drag(document, this)
{
    setObjectName("canvas");
    setAccessibleName(tr("Sky"));
    setMouseTracking(true);
    setAcceptDrops(true);
    new KeyPointer(this);
    setMinimumSize(240, 160);
    makeWindow();
    m_overlays->setContentsMargins(6, 6, 6, 6);
    m_overlays->setSizeConstraint(QLayout::SetNoConstraint);
    m_progress->setObjectName("drawingProgress");
    m_progress->setAccessibleName(tr("Drawing this frame"));
    m_progress->setToolTip(m_progress->accessibleName());
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_progressWatch.setInterval(100);
    connect(&m_progressWatch, &QTimer::timeout, this, &Canvas::followProgress);
    connect(this, &SkyView::pictureRequested, this, [this] {
        if (!m_progressWatch.isActive())
            m_progressWatch.start();
    });
    connect(&m_drag, &Drag::interrupted, this, [this] {
        m_press = Press::None;
        endDrag();
        update();
    });
}

void Canvas::endDrag()
{
    m_tool->endDrag();
    if (m_holdsCamera)
        setViewpoint({viewpoint().zoom, viewpoint().pan});
    m_holdsCamera = false;
}

void Canvas::followProgress()
{
    const std::optional<double> done = slowProgress();
    m_progress->setGeometry(width() / 3, 10, width() / 3, 5);
    m_progress->setValue(qRound(100 * done.value_or(0)));
    m_progress->setVisible(done.has_value());
    if (!isDrawing())
        m_progressWatch.stop();
}

void Canvas::setTool(CanvasTool* tool)
{
    m_drag.cancel();
    m_tool = tool;
    update();
}

void Canvas::addOverlay(QWidget* widget, Qt::Alignment place)
{
    widget->setAttribute(Qt::WA_NoMousePropagation);
    widget->setCursor(Qt::ArrowCursor);
    m_overlays->addWidget(widget, 0, 0, place);
}

CanvasTool& Canvas::tool()
{
    m_tool->setCamera(camera());
    return *m_tool;
}

void Canvas::zoomBy(double factor, QPointF anchor)
{
    if (tool().zoom(factor))
        return;
    const Vec3 place = camera().eye + camera().rayAt(anchor) * camera().distance;
    setViewpoint({std::clamp(viewpoint().zoom * factor, 0.2, 30.0), viewpoint().pan, viewpoint().pose});
    panBy(anchor - camera().project(place));
}

Canvas::Press Canvas::freePress(Qt::KeyboardModifiers modifiers) const
{
    if (modifiers.testFlag(Qt::ShiftModifier) || m_tool->freeDrag() == CanvasTool::FreeDrag::Pans)
        return Press::Pan;
    return m_tool->freeDrag() == CanvasTool::FreeDrag::Orbits ? Press::Turn : Press::Box;
}

void Canvas::panBy(QPointF pixels)
{
    if (tool().pan(pixels))
        return;
    setViewpoint({viewpoint().zoom, viewpoint().pan + QPointF(-pixels.x(), pixels.y()) / camera().scale,
                  viewpoint().pose});
}

void Canvas::turnBy(QPointF pixels)
{
    const Viewpoint& now = viewpoint();
    const bool isPlain = now.pose && now.zoom == 1 && now.pan.isNull();
    setViewpoint({.pose = orbited(isPlain ? *now.pose : camera().poseFor(rect()), pixels)});
}

void Canvas::paintEvent(QPaintEvent* event)
{
    SkyView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::scaled(font(), 0.9));

    if (m_tool != nullptr)
        tool().paint(painter, m_press == Press::None || m_press == Press::Undecided || m_press == Press::Turn
                                  ? m_pointer
                                  : std::nullopt);
    if (m_press == Press::Box && m_pointer) {
        painter.setPen(theme::accent);
        painter.setBrush(theme::faded(theme::accent, 0.12));
        painter.drawRect(QRectF(m_dragFrom, *m_pointer));
    }
    if (!pose())
        paintHeightScale(painter, camera());
    if (viewpoint().pose && !m_holdsCamera && m_tool->freeDrag() != CanvasTool::FreeDrag::Orbits)
        paintHint(painter, rect(),
                  tr("This is your own view. V sets a key here, and Ctrl+0 goes back to the show’s camera"),
                  Qt::AlignBottom);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_press != Press::None)
        return;
    m_dragFrom = event->position();
    if (event->button() == Qt::RightButton && tool().rightClick(m_dragFrom)) {
        update();
        return;
    }
    if (event->button() != Qt::LeftButton)
        m_press = Press::Pan;
    else
        m_press = tool().grab(m_dragFrom) ? Press::Tool : Press::Undecided;
    // The director camera would follow the dragged item, and so move it away from the pointer.
    m_holdsCamera = m_press == Press::Tool && pose() && !viewpoint().pose;
    if (m_holdsCamera)
        setViewpoint({viewpoint().zoom, viewpoint().pan, pose()});
    m_drag.begin();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    m_pointer = point;
    if (m_press == Press::Undecided &&
        (point - m_dragFrom).manhattanLength() >= QApplication::startDragDistance())
        m_press = freePress(event->modifiers());
    m_drag.edit([&] {
        if (m_press == Press::Pan)
            panBy(point - m_dragFrom);
        else if (m_press == Press::Turn)
            turnBy(point - m_dragFrom);
        else if (m_press == Press::Tool)
            tool().drag(point);
    });
    const bool movesView = m_press == Press::Pan || m_press == Press::Turn;
    if (movesView)
        m_dragFrom = point;
    setCursor(movesView ? Qt::ClosedHandCursor : tool().cursorAt(point));
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    const Press ended = std::exchange(m_press, Press::None);
    if (ended == Press::Tool)
        m_drag.edit([this] { tool().release(); });
    endDrag();
    m_drag.commit();
    if (ended == Press::Box)
        tool().select(QRectF(m_dragFrom, event->position()).normalized(),
                      event->modifiers().testFlag(Qt::ControlModifier));
    if (ended == Press::Undecided)
        tool().click(m_dragFrom);
    setCursor(tool().cursorAt(event->position()));
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!tool().doubleClick())
        mousePressEvent(event);
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    if (m_press == Press::Tool)
        return;
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(PresetDrag::presetOf(event->mimeData()) != nullptr);
}

void Canvas::dropEvent(QDropEvent* event)
{
    emit presetDropped(PresetDrag::presetOf(event->mimeData()));
    tool().drop(event->position());
    event->accept();
}

} // namespace kamuro
