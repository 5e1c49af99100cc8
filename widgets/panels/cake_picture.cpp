#include "widgets/panels/cake_picture.h"

#include "core/base/limits.h"
#include "core/fields/set_field.h"
#include "widgets/controls/key_pointer.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace kamuro {
namespace {

const Layer& layerOfEffect(const Preset& preset, int effect)
{
    const auto found = std::ranges::find(preset.layers, effect, &Layer::effect);
    return found != preset.layers.end() ? *found : preset.layers.front();
}

} // namespace

CakePicture::CakePicture(PresetEditor& presetEditor)
    : m_presetEditor(presetEditor), m_drag(presetEditor.document(), this)
{
    setObjectName("cakePicture");
    setAccessibleName(tr("The cake's shots"));
    setFixedHeight(170);
    new KeyPointer(this);
    connect(&m_drag, &Drag::interrupted, this, qOverload<>(&QWidget::update));
}

CakePicture::Scale CakePicture::scale() const
{
    if (m_drag.isOpen())
        return m_scaleOfDrag;
    Scale fitted;
    for (const Tube& tube : m_presetEditor.preset()->tubes())
        fitted = {std::max(fitted.seconds, 1.08 * tube.time),
                  std::max(fitted.angle, std::abs(tube.angle) + 10)};
    return fitted;
}

QRectF CakePicture::plot() const
{
    return QRectF(rect()).adjusted(44, 8, -8, -22);
}

QPointF CakePicture::pointOf(const Tube& tube, Scale now) const
{
    return {plot().left() + tube.time / now.seconds * plot().width(),
            plot().center().y() + tube.angle / now.angle * plot().height() / 2};
}

Tube CakePicture::tubeAt(QPointF point, int effect) const
{
    const Scale now = scale();
    const double time = (point.x() - plot().left()) / plot().width() * now.seconds;
    const double angle = (point.y() - plot().center().y()) / plot().height() * 2 * now.angle;
    return {std::clamp(std::round(time * 20) / 20, 0.0, limits::cakeSeconds),
            std::clamp(std::round(angle), -limits::steepestAngle, limits::steepestAngle) + 0.0, effect};
}

qsizetype CakePicture::indexAt(QPointF point) const
{
    const Tubes tubes = m_presetEditor.preset()->tubes();
    const Scale now = scale();
    const auto pixelsTo = [&](const Tube& tube) { return QLineF(pointOf(tube, now), point).length(); };
    const auto nearest = std::ranges::min_element(tubes, {}, pixelsTo);
    return pixelsTo(*nearest) < 9 ? nearest - tubes.begin() : -1;
}

void CakePicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    painter.setFont(theme::scaled(font(), 0.85));
    painter.setPen(theme::quiet);
    const Scale now = scale();
    const double seconds = rulerStep(now.seconds / 6);
    for (int tick = 0; tick * seconds <= now.seconds; ++tick) {
        const double x = pointOf({tick * seconds}, now).x();
        painter.fillRect(QRectF(x, plot().top(), 1, plot().height()), theme::line);
        painter.drawText(QRectF(x - 25, plot().bottom(), 50, 20), Qt::AlignCenter,
                         quantityText(tick * seconds, Unit::Seconds, 3));
    }
    const double lean = 15 * std::floor(now.angle / 15);
    for (const double angle : {-lean, 0.0, lean}) {
        const double y = pointOf({0, angle}, now).y();
        painter.fillRect(QRectF(plot().left(), y, plot().width(), 1), theme::line);
        const QString label =
            angle == 0 ? tr("up") : (angle < 0 ? tr("%1° L", "left") : tr("%1° R", "right")).arg(lean);
        painter.drawText(QRectF(0, y - 10, 37, 20), Qt::AlignRight | Qt::AlignVCenter, label);
    }

    // Each shot is a small tube that leans as the real one does.
    const PresetRef preset = m_presetEditor.preset();
    for (const Tube& tube : preset->tubes()) {
        const QColor color = layerOfEffect(*preset, tube.effect).color.color();
        const QPointF at = pointOf(tube, now);
        painter.setPen(QPen(theme::faded(color, 0.6), 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at,
                         at + QPointF(-std::sin(radians(tube.angle)), std::cos(radians(tube.angle))) * 10);
        painter.setPen(QPen(color, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(at);
    }
}

void CakePicture::editTubes(const QString& label, const std::function<void(Tubes&)>& change)
{
    m_presetEditor.editPreset(label, [&](Preset& preset) {
        Tubes tubes = preset.tubes();
        change(tubes);
        preset.cake.pattern = CakePattern::Custom;
        return setField(presetFields(), preset, preset.cake.tubes, tubes);
    });
}

void CakePicture::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_scaleOfDrag = scale();
    m_dragged = indexAt(event->position());
    if (m_dragged >= 0)
        m_drag.begin();
}

void CakePicture::mouseMoveEvent(QMouseEvent* event)
{
    m_drag.edit([&] {
        editTubes(tr("Move shot"), [&](Tubes& tubes) {
            if (m_dragged < tubes.size())
                tubes[m_dragged] = tubeAt(event->position(), tubes[m_dragged].effect);
        });
    });
}

void CakePicture::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.commit();
    update();
}

void CakePicture::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (indexAt(event->position()) < 0)
        editTubes(tr("Add shot"), [&](Tubes& tubes) {
            tubes.append(tubeAt(event->position(), std::max(1, m_presetEditor.layer().effect)));
        });
}

void CakePicture::contextMenuEvent(QContextMenuEvent* event)
{
    const qsizetype index = indexAt(event->pos());
    if (index < 0)
        return;
    QMenu menu(this);
    for (const Layer& layer : m_presetEditor.preset()->layers) {
        if (layer.effect == 0 || layerOfEffect(*m_presetEditor.preset(), layer.effect).id != layer.id)
            continue;
        const QString title = tr("Fire effect %1: %2")
                                  .arg(layer.effect)
                                  .arg(titleOf(layer).replace(u'&', QStringLiteral("&&")));
        menu.addAction(theme::dot(signatureColor(layer).color()), title, this,
                       [this, index, effect = layer.effect] {
                           editTubes(tr("Change shot"), [&](Tubes& tubes) { tubes[index].effect = effect; });
                       });
    }
    menu.addAction(tr("Delete this shot"), this,
                   [&] { editTubes(tr("Delete shot"), [&](Tubes& tubes) { tubes.removeAt(index); }); });
    menu.exec(event->globalPos());
}

} // namespace kamuro
