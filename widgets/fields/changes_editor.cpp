#include "widgets/fields/changes_editor.h"

#include "core/base/limits.h"
#include "core/base/smooth_step.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace kamuro {

ChangesEditor::ChangesEditor(Document& document)
    : m_document(document), m_drag(document, this), m_nudges(document)
{
    setFixedHeight(24);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void ChangesEditor::display(const Value& value, bool /*automatic*/)
{
    m_changes = std::get<ColorChanges>(value);
    m_current = std::min(m_current, m_changes.size() - 1);
    update();
}

void ChangesEditor::setStart(Rgb color, double blend)
{
    m_start = color;
    m_blend = blend;
    update();
}

QRectF ChangesEditor::bar() const
{
    return QRectF(rect()).adjusted(1, 3, -1, -3);
}

double ChangesEditor::fractionAt(double x) const
{
    return std::round(100 * (x - bar().left()) / bar().width()) / 100;
}

double ChangesEditor::xOf(double fraction) const
{
    return bar().left() + fraction * bar().width();
}

Light ChangesEditor::lightAt(double fraction) const
{
    Light light = lightOf(m_start);
    for (const ColorChange& change : m_changes) {
        const double through = (fraction - change.at) / m_blend + 0.5;
        light = light.towards(lightOf(change.color), static_cast<float>(smoothStep(through)));
    }
    return light;
}

void ChangesEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient life(bar().topLeft(), bar().topRight());
    for (int step = 0; step <= 100; ++step)
        life.setColorAt(step / 100.0, colorOf(lightAt(step / 100.0)).color());
    painter.setPen(hasFocus() ? theme::accent : theme::line);
    painter.setBrush(life);
    painter.drawRoundedRect(bar(), 4, 4);
    if (m_changes.isEmpty()) {
        painter.setPen(qGray(m_start.code) > 110 ? theme::faded(Qt::black, 0.75)
                                                 : theme::faded(Qt::white, 0.9));
        painter.drawText(bar(), Qt::AlignCenter, tr("Click to add a change"));
    }
    for (qsizetype index = 0; index < m_changes.size(); ++index) {
        painter.setPen(QPen(index == m_current && hasFocus() ? theme::accent : theme::text, 2));
        painter.setBrush(m_changes[index].color.color());
        painter.drawRoundedRect(QRectF(xOf(m_changes[index].at) - 4, 1, 8, height() - 2), 3, 3);
    }
}

void ChangesEditor::mousePressEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    const auto hit = std::ranges::find_if(
        m_changes, [&](const ColorChange& change) { return std::abs(xOf(change.at) - x) <= 7; });
    m_moved = false;
    m_drag.begin();
    if (hit != m_changes.end())
        m_current = hit - m_changes.begin();
    else
        m_drag.edit([&] { add(fractionAt(x)); });
    update();
}

void ChangesEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag.isOpen() || m_current < 0)
        return;
    m_moved = m_moved || std::abs(event->position().x() - xOf(m_changes[m_current].at)) > 7;
    if (m_moved)
        m_drag.edit([&] { moveCurrent(fractionAt(event->position().x())); });
}

void ChangesEditor::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (!m_drag.isOpen())
        return;
    m_drag.commit();
    if (!m_moved && m_current >= 0)
        offerColors();
}

void ChangesEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Insert || key == Qt::Key_Plus || (key == Qt::Key_Return && m_changes.isEmpty()))
        add(m_changes.isEmpty() ? 0.5 : (1 + m_changes.last().at) / 2);
    else if (!m_changes.isEmpty() && (key == Qt::Key_Up || key == Qt::Key_Down))
        m_current = (m_current + 1) % m_changes.size();
    else if (m_current >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right))
        m_nudges.edit([&] { moveCurrent(m_changes[m_current].at + (key == Qt::Key_Left ? -0.02 : 0.02)); });
    else if (m_current >= 0 && key == Qt::Key_Return)
        offerColors();
    else
        event->ignore();
    update();
}

void ChangesEditor::add(double fraction)
{
    if (m_changes.size() >= limits::colorsInList)
        return;
    ColorChanges changes = m_changes;
    fraction = std::clamp(fraction, 0.0, 1.0);
    m_current = std::ranges::upper_bound(changes, fraction, {}, &ColorChange::at) - changes.begin();
    changes.insert(m_current, {fraction, hueTurned(colorOf(lightAt(fraction)), 0.4)});
    emit edited(changes);
}

void ChangesEditor::moveCurrent(double fraction)
{
    ColorChanges changes = m_changes;
    changes[m_current].at = std::clamp(fraction, m_current > 0 ? changes[m_current - 1].at : 0,
                                       m_current + 1 < changes.size() ? changes[m_current + 1].at : 1);
    emit edited(changes);
}

void ChangesEditor::removeCurrent()
{
    ColorChanges changes = m_changes;
    changes.removeAt(m_current);
    emit edited(changes);
}

void ChangesEditor::offerColors()
{
    const auto recolor = [this](Rgb color) {
        ColorChanges changes = m_changes;
        changes[m_current].color = color;
        emit edited(changes);
    };
    pickColor({this, m_document, m_changes[m_current].color, recolor, [this] { removeCurrent(); }});
}

} // namespace kamuro
