#include "widgets/layers/layer_timeline.h"

#include "core/presets/layer_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/layers/layer_painter.h"
#include "widgets/layers/loop_ruler.h"

#include <QMouseEvent>
#include <QToolTip>

namespace kamuro {
namespace {

constexpr double gripPixels = 6;
constexpr double leastDragPixels = 3;
constexpr double dragStepSeconds = 0.05;
/// A key's value crosses its usual range in this many pixels.
constexpr double valuePixels = 100;

} // namespace

LayerTimeline::LayerTimeline(PresetEditor& presetEditor, LoopRuler& ruler)
    : m_presetEditor(presetEditor), m_ruler(ruler), m_drag(presetEditor.document(), this)
{
    setObjectName("layerTimeline");
    setAccessibleName(tr("Times of the layers"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&presetEditor, &PresetEditor::changed, this, &LayerTimeline::refresh);
    connect(&ruler.loop(), &Playback::moved, this, qOverload<>(&QWidget::update));
    connect(&m_drag, &Drag::interrupted, this, &LayerTimeline::endDrag);
}

void LayerTimeline::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LayerTimeline::refresh()
{
    if (!isVisible())
        return;
    m_preset = m_presetEditor.preset();
    const LayerId current = m_presetEditor.wholeLayer().id;
    m_rows = rowsOf(*m_preset, current);
    const auto bottomOf = [](const LayerRow& row) { return qRound(row.top + row.height()); };
    setMinimumHeight(bottomOf(m_rows.last()));
    QList<LayerRow> own = m_rows;
    own.removeIf([&](const LayerRow& row) { return row.span.layer().id != current; });
    if (!m_held)
        emit currentRowsChanged(qRound(own.first().top), bottomOf(own.last()));
    m_ruler.update();
    update();
}

void LayerTimeline::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::scaled(font(), 0.9));
    const LayerPainter rows{painter, m_ruler.scale(), titlesOf(*m_preset), m_presetEditor.selectedLayers()};
    for (const LayerRow& row : std::as_const(m_rows)) {
        if (event->rect().intersects(QRectF(0, row.top, width(), row.height()).toRect()))
            rows.paint(row);
    }
    const double x = rows.scale.xOf(m_ruler.loop().time());
    painter.setPen(QPen(theme::text, 1.5));
    painter.drawLine(QLineF(x, 0, x, height()));
}

QPoint LayerTimeline::pointOf(LayerId figure, Moment moment) const
{
    for (const LayerRow& row : m_rows) {
        for (const Grip& grip : gripsOf(row.span, m_ruler.scale())) {
            if (grip.figure->id == figure && grip.moment == moment)
                return QPointF(grip.x, row.middle()).toPoint();
        }
    }
    return {};
}

QPoint LayerTimeline::pointOf(Keyframes Animation::* curve, qsizetype key) const
{
    const LayerRow& row = *std::ranges::find(m_rows, curve, &LayerRow::curve);
    return QPointF(m_ruler.scale().xOf(row.timeOfKey((row.animation().*curve).at(key).at)), row.middle())
        .toPoint();
}

const LayerRow* LayerTimeline::rowAt(double y) const
{
    const auto row =
        std::ranges::find_if(m_rows, [y](const LayerRow& any) { return y < any.top + any.height(); });
    return row != m_rows.end() ? &*row : nullptr;
}

std::optional<LayerTimeline::Target> LayerTimeline::targetAt(QPointF point) const
{
    const LayerRow* row = rowAt(point.y());
    if (row == nullptr)
        return std::nullopt;
    const LoopScale scale = m_ruler.scale();
    Target target{.figure = row->span.layer(), .curve = row->curve};
    if (point.x() < LoopScale::titleWidth - gripPixels)
        return target;
    if (row->curve != nullptr) {
        const Keyframes& keys = row->animation().*row->curve;
        const auto distance = [&](const CurvePoint& key) {
            return std::abs(scale.xOf(row->timeOfKey(key.at)) - point.x());
        };
        if (const auto nearest = std::ranges::min_element(keys, {}, distance);
            distance(*nearest) <= gripPixels)
            target.key = nearest - keys.begin();
        return target;
    }
    const QList<Grip> grips = gripsOf(row->span, scale);
    const auto distance = [&](const Grip& grip) { return std::abs(grip.x - point.x()); };
    if (const Grip nearest = std::ranges::min(grips, {}, distance); distance(nearest) <= gripPixels)
        return Target{.figure = *nearest.figure, .moment = nearest.moment, .isGrip = true};
    // The body of a figure moves it along: a layer by its delay, a morph by the time that its stars travel.
    const double time = scale.timeAt(point.x());
    for (const FigureSpan& span : row->span.figures) {
        if (time >= span.start && time <= row->span.lastEnd)
            target = {.figure = *span.figure,
                      .moment = span.figure->isMorph() ? Moment::Formed : Moment::Start};
    }
    return target;
}

void LayerTimeline::select(LayerId figure, Qt::KeyboardModifiers modifiers)
{
    QList<LayerId> selected = m_presetEditor.selectedLayers();
    if (!modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        m_presetEditor.chooseLayer(figure, selected.contains(figure) ? selected : QList<LayerId>());
        return;
    }
    if (!selected.removeOne(figure) || selected.isEmpty())
        selected.prepend(figure);
    m_presetEditor.chooseLayer(selected.first(), selected);
}

void LayerTimeline::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    m_direction.reset();
    const std::optional<Target> target = targetAt(m_pressed);
    const bool isLeft = event->button() == Qt::LeftButton;
    if (target && isLeft && (target->moment || target->key)) {
        m_held = target;
        m_atPress = m_preset;
        m_ruler.keepScale(true);
        m_drag.begin();
    }
    if (target && target->curve == nullptr)
        select(target->figure.id, event->modifiers());
}

void LayerTimeline::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_held) {
        m_drag.edit([&, held = *m_held] { dragTo(held, point); });
        return;
    }
    if (event->buttons() != Qt::NoButton)
        return;
    const std::optional<Target> target = targetAt(point);
    if (target && (target->isGrip || target->key)) {
        setCursor(target->key ? Qt::SizeAllCursor : Qt::SizeHorCursor);
        describe(*target, event->globalPosition().toPoint());
    } else {
        unsetCursor();
        QToolTip::hideText();
    }
}

void LayerTimeline::dragTo(const Target& held, QPointF point)
{
    const QPointF moved = point - m_pressed;
    if (!m_direction && moved.manhattanLength() < leastDragPixels)
        return;
    if (!m_direction)
        m_direction = std::abs(moved.x()) >= std::abs(moved.y()) ? Qt::Horizontal : Qt::Vertical;
    const double seconds =
        dragStepSeconds * std::round(moved.x() / m_ruler.scale().pixelsPerSecond() / dragStepSeconds);
    if (held.moment) {
        m_presetEditor.editPreset(tr("Change time"), [&](Preset& preset) {
            for (const LayerId id : m_presetEditor.selectedLayers()) {
                const Layer* before = m_atPress->layer(id);
                if (fieldOfMoment(*held.moment, *before).applies(*before))
                    shiftMoment(*preset.layer(id), *before, *held.moment, seconds);
            }
            return success();
        });
    } else if (held.key) {
        const kind::Number& number = kindOfCurve(held.curve).value;
        CurvePoint key = (held.figure.animation.*held.curve).at(*held.key);
        if (m_direction == Qt::Horizontal)
            key.at += seconds / secondsPerKeyUnit(held.figure.animation);
        else
            key.value =
                toMilliseconds(key.value - moved.y() / valuePixels * (number.usual.max - number.usual.min));
        editAnimation(tr("Move key"),
                      [&](Animation& animation) { moveKey(animation, held.curve, *held.key, key); });
    }
    Target now = held;
    now.figure = *m_presetEditor.preset()->layer(held.figure.id);
    describe(now, mapToGlobal(point.toPoint()));
}

void LayerTimeline::mouseReleaseEvent(QMouseEvent* event)
{
    // A click on one of several selected layers leaves only that one selected.
    if (m_held && m_held->moment && !m_direction && event->modifiers() == Qt::NoModifier)
        m_presetEditor.chooseLayer(m_held->figure.id);
    m_drag.commit();
    endDrag();
}

void LayerTimeline::endDrag()
{
    m_held.reset();
    m_ruler.keepScale(false);
    update();
}

void LayerTimeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<Target> target = targetAt(event->position());
    if (!target || target->curve == nullptr) {
        mousePressEvent(event);
        return;
    }
    const double at = rowAt(event->position().y())->keyAt(m_ruler.scale().timeAt(event->position().x()));
    editAnimation(target->key ? tr("Delete key") : tr("Add key"), [&](Animation& animation) {
        if (target->key)
            (animation.*target->curve).removeAt(*target->key);
        else
            addKey(animation, target->curve, at);
    });
}

void LayerTimeline::editAnimation(const QString& label, const std::function<void(Animation&)>& edit)
{
    m_presetEditor.editPreset(label, [&](Preset& preset) {
        edit(preset.layer(m_presetEditor.wholeLayer().id)->animation);
        return success();
    });
}

void LayerTimeline::describe(const Target& target, QPoint globalPoint)
{
    QString text;
    if (target.moment) {
        const Field<Layer>& field = fieldOfMoment(*target.moment, target.figure);
        text = fieldText(field.label) + ": " +
               quantityText(std::get<double>(field.get(target.figure)), Unit::Seconds, 2);
    } else if (target.key) {
        const CurvePoint key = (target.figure.animation.*target.curve).at(*target.key);
        const kind::Number& number = kindOfCurve(target.curve).value;
        const Unit time = target.figure.animation.isOnBeats ? Unit::None : Unit::Seconds;
        text = quantityText(key.at, time, 2) + ": " + quantityText(key.value, number.unit, number.decimals) +
               u'\n' + tr("Drag a key sideways or up and down. A double click removes it, or adds one.");
    }
    QToolTip::showText(globalPoint, plainTip(text), this);
}

} // namespace kamuro
