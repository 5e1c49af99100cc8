#include "widgets/canvas/plan_view.h"

#include "core/site/camera_edits.h"
#include "core/site/site_edits.h"
#include "core/text/shown_name.h"
#include "widgets/canvas/guides.h"
#include "widgets/controls/theme.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <ranges>

namespace kamuro {
namespace {

constexpr Range planScales{0.01, 40};

bool isDeleteKey(const QEvent& event)
{
    const auto* key = dynamic_cast<const QKeyEvent*>(&event);
    return key != nullptr && (key->key() == Qt::Key_Delete || key->key() == Qt::Key_Backspace);
}

} // namespace

PlanView::PlanView(SiteSelection& site, const SkyView& sky)
    : m_site(site), m_sky(sky), m_drag(site.document(), this), m_nudges(site.document())
{
    setObjectName("plan");
    setAccessibleName(tr("Plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 120);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&site, &SiteSelection::changed, this, qOverload<>(&QWidget::update));
    onChange(site.document(), ShowPart::Site | ShowPart::Settings, this, [this] { follow(); });
    connect(&site.document(), &Document::replaced, this, &PlanView::fit);
    connect(&sky, &SkyView::drawn, this, qOverload<>(&QWidget::update));
    connect(&m_drag, &Drag::interrupted, this, [this] {
        m_press = Press::None;
        update();
    });
}

void PlanView::fit()
{
    m_fits = true;
    follow();
}

void PlanView::follow()
{
    constexpr double leastMetres = 80;
    const QSizeF margin(70, 90);
    update();
    if (!m_fits || m_press != Press::None || !isVisible())
        return;
    Box site;
    site.add(Vec3{m_site.document().show().settings.framing.x});
    for (const Position& position : m_site.document().show().positions)
        site.add(position.place());
    for (const Structure& structure : m_site.document().show().structures) {
        site.add(structure.toSite(structure.bounds().min));
        site.add(structure.toSite(structure.bounds().max));
    }
    for (const NamedView& view : m_site.document().show().settings.camera.views)
        site.add(view.eye);
    m_layout.middle = {site.middle().x, 0, site.middle().z};
    m_layout.scale = std::clamp(std::min((width() - margin.width()) / std::max(site.size().x, leastMetres),
                                         (height() - margin.height()) / std::max(site.size().z, leastMetres)),
                                planScales.min, planScales.max);
}

const Position* PlanView::positionAt(QPointF point) const
{
    const Position* nearest = nullptr;
    double reach = 6;
    for (const Position& position : m_site.document().show().positions) {
        if (const double away = QLineF(m_layout.pointOf(position.place()), point).length(); away <= reach) {
            nearest = &position;
            reach = away;
        }
    }
    return nearest;
}

qsizetype PlanView::viewAt(QPointF point) const
{
    constexpr double reach = 8;
    const QList<NamedView>& views = m_site.document().show().settings.camera.views;
    const auto found = std::ranges::find_if(views, [&](const NamedView& view) {
        return QLineF(m_layout.pointOf(view.eye), point).length() <= reach;
    });
    return found != views.end() ? found - views.begin() : -1;
}

void PlanView::paintViews(QPainter& painter) const
{
    painter.setPen(theme::text);
    for (const NamedView& view : m_site.document().show().settings.camera.views) {
        const QPoint at = m_layout.pointOf(view.eye).toPoint();
        theme::icon("shown").paint(&painter, {at - QPoint(8, 8), QSize(16, 16)});
        painter.drawText(at + QPoint(11, 4), view.name);
    }
}

const Structure* PlanView::structureAt(QPointF point) const
{
    for (const Structure& structure : m_site.document().show().structures | std::views::reverse) {
        const QPolygonF outline = m_layout.outlineOf(structure);
        // A structure's label, which is drawn above it, counts as a hit too.
        const QRectF around = outline.boundingRect();
        if (outline.containsPoint(point, Qt::OddEvenFill) ||
            QRectF(around.center().x() - 25, around.top() - 16, 50, 16).contains(point))
            return &structure;
    }
    return nullptr;
}

PlanView::Press PlanView::select(QPointF point, bool adds)
{
    const Position* position = positionAt(point);
    const Structure* structure = structureAt(point);
    // The positions of a structure may cover it, so the first press selects the whole structure.
    if (position != nullptr && position->structure && !adds && !m_site.positions().contains(position->id)) {
        structure = m_site.document().show().structure(position->structure);
        position = nullptr;
    }
    m_kept = adds ? m_site.positions() : QSet<PositionId>();
    m_keptStructures = adds ? m_site.structures() : QSet<StructureId>();
    if (position != nullptr) {
        if (m_kept.contains(position->id))
            m_site.selectPositions(m_kept - QSet{position->id}, m_keptStructures - QSet{position->structure});
        else if (adds || !m_site.positions().contains(position->id))
            m_site.selectPositions(m_kept + QSet{position->id}, m_keptStructures);
        return Press::Move;
    }
    if (structure != nullptr) {
        if (m_keptStructures.contains(structure->id))
            m_site.selectPositions(m_kept - positionsOn(m_site.document().show(), structure->id),
                                   m_keptStructures - QSet{structure->id});
        else if (!m_site.structures().contains(structure->id))
            m_site.selectPositions(m_kept, m_keptStructures + QSet{structure->id});
        return Press::Move;
    }
    m_site.selectPositions(m_kept, m_keptStructures);
    return Press::Box;
}

void PlanView::selectBox()
{
    const QRectF box = QRectF(m_from, m_to).normalized();
    QSet<PositionId> inside = m_kept;
    for (const Position& position : m_site.document().show().positions) {
        if (box.contains(m_layout.pointOf(position.place())))
            inside.insert(position.id);
    }
    QSet<StructureId> whole = m_keptStructures;
    for (const Structure& structure : m_site.document().show().structures) {
        const QSet<PositionId> carried = positionsOn(m_site.document().show(), structure.id);
        if ((carried.size() > 1 && inside.contains(carried)) ||
            box.contains(m_layout.outlineOf(structure).boundingRect()))
            whole.insert(structure.id);
    }
    m_site.selectPositions(inside, whole);
}

void PlanView::moveSelection(const Show& from, Vec3 way)
{
    m_site.document().apply(m_site.structures().isEmpty() ? tr("Move positions") : tr("Move structure"),
                            withSelectionMoved(from, m_site.positions(), m_site.structures(), way));
}

bool PlanView::event(QEvent* event)
{
    // Elsewhere that key deletes cues.
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(*event))
        event->accept();
    if (event->type() == QEvent::Show)
        follow();
    return QWidget::event(event);
}

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::scaled(font(), 0.85));
    paintPlanGround(painter, m_layout, m_site.document().show().settings.scene, m_sky.camera());
    paintPlanSite(painter, m_layout, m_site);
    paintViews(painter);
    if (m_press == Press::Box && m_moved) {
        painter.setPen(theme::accent);
        painter.setBrush(theme::faded(theme::accent, 0.15));
        painter.drawRect(QRectF(m_from, m_to).normalized());
    } else if (const Position* position =
                   underMouse() && m_press != Press::Pan ? positionAt(m_to) : nullptr) {
        const auto metres = [](double value) { return quantityText(value, Unit::Metres, 1); };
        paintHint(painter, rect(),
                  tr("%1: %2 across, %3 forward, %4 up")
                      .arg(shownName(position->name), metres(position->x), metres(position->z),
                           metres(position->y)));
    }
}

void PlanView::resizeEvent(QResizeEvent* /*event*/)
{
    m_layout.size = size();
    follow();
}

void PlanView::mousePressEvent(QMouseEvent* event)
{
    if (m_press != Press::None)
        return;
    m_from = event->position();
    m_to = m_from;
    m_moved = false;
    m_before = m_site.document().snapshot();
    m_wasSelected = m_site.positions();
    m_view = viewAt(m_from);
    if (event->button() != Qt::LeftButton)
        m_press = Press::Pan;
    else
        m_press =
            m_view >= 0
                ? Press::MoveView
                : select(m_from, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    m_drag.begin();
}

void PlanView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF by = event->position() - std::exchange(m_to, event->position());
    m_moved = m_moved || (m_to - m_from).manhattanLength() > 3;
    update();
    if (m_press == Press::None) {
        setCursor(positionAt(m_to) != nullptr || structureAt(m_to) != nullptr || viewAt(m_to) >= 0
                      ? Qt::SizeAllCursor
                      : Qt::ArrowCursor);
    } else if (m_press == Press::Pan) {
        m_fits = false;
        m_layout.middle = m_layout.middle - Vec3{by.x(), 0, by.y()} * (1 / m_layout.scale);
    } else if (m_moved && m_press == Press::Box) {
        selectBox();
    } else if (m_moved && m_press == Press::MoveView) {
        NamedView view = m_before->settings.camera.views.at(m_view);
        const Vec3 place = m_layout.placeAt(m_to);
        view.eye = {std::round(place.x), view.eye.y, std::round(place.z)};
        m_drag.edit([&] { m_site.document().apply(tr("Move view"), withView(*m_before, m_view, view)); });
    } else if (m_moved) {
        const double step = m_layout.scale > 4 ? 0.1 : 1;
        const QPointF way = (m_to - m_from) / m_layout.scale / step;
        m_drag.edit(
            [&] { moveSelection(*m_before, Vec3{std::round(way.x()), 0, std::round(way.y())} * step); });
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton || m_press == Press::None)
        return;
    const bool wasClick = m_press == Press::Move && !m_moved && event->modifiers() == Qt::NoModifier;
    // Auto-fit stops after a move, so that the view does not jump, unless the drag ended outside it.
    if (m_press == Press::Move && m_moved)
        m_fits = m_fits && !rect().contains(m_to.toPoint());
    m_press = Press::None;
    m_drag.commit();
    if (const Position* position = positionAt(m_from);
        wasClick && position != nullptr && m_wasSelected.contains(position->id))
        m_site.selectPositions({position->id});
    follow();
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (positionAt(event->position()) != nullptr || structureAt(event->position()) != nullptr)
        emit opened();
    else
        fit();
}

void PlanView::wheelEvent(QWheelEvent* event)
{
    if (m_press != Press::None)
        return;
    const Vec3 anchor = m_layout.placeAt(event->position());
    m_fits = false;
    m_layout.scale = std::clamp(m_layout.scale * std::pow(1.2, event->angleDelta().y() / 120.0),
                                planScales.min, planScales.max);
    m_layout.middle += anchor - m_layout.placeAt(event->position());
    update();
}

void PlanView::keyPressEvent(QKeyEvent* event)
{
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1.0 : 0.0; };
    const Vec3 way{is(Qt::Key_Right) - is(Qt::Key_Left), 0, is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (isDeleteKey(*event))
        emit deleteWanted();
    else if (way != Vec3())
        m_nudges.edit([&] {
            moveSelection(m_site.document().show(),
                          way * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        });
    else
        QWidget::keyPressEvent(event);
}

} // namespace kamuro
