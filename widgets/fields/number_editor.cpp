#include "widgets/fields/number_editor.h"

#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QSlider>

#include <QMouseEvent>
#include <cmath>

namespace kamuro {

NumberEditor::NumberEditor(Document& document, const kind::Number& number, bool whole, bool canBeAutomatic)
    : m_number(number), m_whole(whole), m_ticksPerShown(std::pow(10, number.decimals)),
      m_slider(new QSlider(Qt::Horizontal)), m_box(new NumberBox(number.unit, whole)),
      m_reset(makeButton(makeAction(this, "automatic", tr("Back to automatic"), "reset"))),
      m_drag(document, m_slider), m_steps(document, {m_slider, m_box})
{
    if (number.isMoment)
        m_box->readBarsOf(document.schedule().beats());
    followUnit();
    filterFieldKeys(m_slider);
    m_slider->installEventFilter(this);

    m_reset->setIconSize({12, 12});
    m_reset->setFixedWidth(16);
    QSizePolicy keepsItsPlace = m_reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsPlace);
    m_reset->setEnabled(canBeAutomatic);
    if (number.usual.max > number.usual.min) {
        m_box->setFixedWidth(m_box->sizeHint().width());
        arrange({m_slider, m_box, m_reset});
    } else {
        m_slider->setParent(this);
        m_slider->hide();
        arrange({m_box, m_reset});
    }

    connect(m_box, &NumberBox::entered, this, &NumberEditor::takeTyped);
    connect(m_box, &NumberBox::stepped, this, &NumberEditor::takeSteps);
    connect(m_slider, &QSlider::valueChanged, this, &NumberEditor::takeTicks);
    connect(&m_drag, &Drag::interrupted, this, &NumberEditor::releaseSlider);
    connect(m_reset, &QToolButton::clicked, this, [this] { emit edited(Automatic{}); });
}

void NumberEditor::followUnit()
{
    const QSignalBlocker quietSlider(m_slider);
    const double scale = shownPerUnit(m_number.unit);
    m_slider->setRange(qRound(m_number.usual.min * scale * m_ticksPerShown),
                       qRound(m_number.usual.max * scale * m_ticksPerShown));
    m_slider->setSingleStep(std::max(1, (m_slider->maximum() - m_slider->minimum()) / 100));
    m_slider->setPageStep(10 * m_slider->singleStep());
    showValue();
}

void NumberEditor::showValue()
{
    const QSignalBlocker quietSlider(m_slider);
    const double shown = m_value * shownPerUnit(m_number.unit);
    // People edit this text, and in another country the thousands sign is the decimal sign.
    QLocale digits;
    digits.setNumberOptions(QLocale::OmitGroupSeparator);
    if (m_mixed)
        m_box->setShown({}, mixedText());
    else if (m_number.leastMeans != nullptr && m_value == m_number.range.min)
        m_box->setShown(fieldText(m_number.leastMeans));
    else if (m_number.isClockTime())
        m_box->setShown(momentText(m_value));
    else
        m_box->setShown(digits.toString(shown, 'f', m_number.decimals) + shownSuffix(m_number.unit));
    if (!m_slider->isSliderDown())
        m_slider->setValue(qRound(shown * m_ticksPerShown));
}

QString NumberEditor::rangeText() const
{
    const auto textOf = [this](double value) {
        return m_number.isClockTime() ? momentText(value)
                                      : quantityText(value, m_number.unit, m_number.decimals);
    };
    return tr("From %1 to %2").arg(textOf(m_number.range.min), textOf(m_number.range.max));
}

void NumberEditor::describe(const QString& meaning)
{
    m_meaning = meaning;
    FieldEditor::describe(meaning + u'\n' + rangeText());
}

void NumberEditor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LocaleChange) {
        followUnit();
        describe(m_meaning);
    }
}

bool NumberEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The slider's own signals come too late: a press on the groove moves the handle first.
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) {
        if (!m_drag.isOpen() && m_slider->isEnabled())
            m_drag.begin();
    } else if (type == QEvent::MouseButtonRelease &&
               static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton) {
        m_drag.commit();
    }
    return false;
}

void NumberEditor::releaseSlider()
{
    {
        const QSignalBlocker quiet(m_slider);
        QMouseEvent release(QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(m_slider, &release);
    }
    showValue();
}

void NumberEditor::takeTicks(int ticks)
{
    const auto work = [&] { report(ticks / m_ticksPerShown); };
    if (m_drag.isOpen())
        m_drag.edit(work);
    else
        m_steps.edit(work);
}

void NumberEditor::takeSteps(int steps)
{
    const double step = m_number.decimals > 1 ? 10 / m_ticksPerShown : 1;
    const double shown = m_value * shownPerUnit(m_number.unit) + steps * step;
    m_steps.edit([&] { report(std::round(shown * m_ticksPerShown) / m_ticksPerShown); });
    m_box->selectAll();
}

void NumberEditor::takeTyped(const TypedNumber& typed)
{
    if (typed.relative) {
        emit shifted(typed.number);
        return;
    }
    // A limit in feet is shown rounded, and so may be typed a little past the one in metres.
    const double scale = shownPerUnit(m_number.unit);
    const double slack = 0.5 / m_ticksPerShown;
    if (typed.number < m_number.range.min * scale - slack ||
        typed.number > m_number.range.max * scale + slack)
        m_box->explain(tr("%1: the nearest limit was taken.").arg(rangeText()));
    report(typed.number);
}

void NumberEditor::report(double shown)
{
    const double value =
        std::clamp(shown / shownPerUnit(m_number.unit), m_number.range.min, m_number.range.max);
    emit edited(m_whole ? Value(qRound(value)) : Value(value + 0.0));
}

void NumberEditor::displayMixed()
{
    m_mixed = true;
    showValue();
    m_reset->setVisible(m_reset->isEnabled());
}

void NumberEditor::display(const Value& value, bool automatic)
{
    m_value = m_whole ? std::get<int>(value) : std::get<double>(value);
    m_mixed = false;
    showValue();
    m_reset->setVisible(m_reset->isEnabled() && !automatic);
    if (m_box->font().italic() != automatic) {
        QFont slanted = font();
        slanted.setItalic(automatic);
        m_box->setFont(slanted);
        m_box->setStyleSheet(automatic
                                 ? QStringLiteral("QAbstractSpinBox { color: %1; }").arg(theme::quiet.name())
                                 : QString());
        m_box->setToolTip(automatic ? plainTip(tr("Automatic: this follows the calibre until you change it."))
                                    : QString());
    }
}

} // namespace kamuro
