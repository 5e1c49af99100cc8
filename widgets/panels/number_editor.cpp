#include "widgets/panels/number_editor.h"

#include "core/model/time_text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QSlider>

#include <QFocusEvent>
#include <QTimer>
#include <cmath>

namespace kamuro {
namespace {

/// Takes a point or a comma for the decimal sign, whatever the locale; and seconds as the clock shows them.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(Unit unit) : m_unit(unit) {}

    QValidator::State validate(QString& text, int& cursor) const override
    {
        if (isClockTime(text))
            return secondsIn(text).value_or(-HUGE_VAL) >= minimum() ? QValidator::Acceptable
                                                                    : QValidator::Intermediate;
        if (decimals() > 0)
            text.replace(u'.', locale().decimalPoint()).replace(u',', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, cursor);
    }

    double valueFromText(const QString& text) const override
    {
        return isClockTime(text) ? secondsIn(text).value_or(value()) : QDoubleSpinBox::valueFromText(text);
    }

protected:
    /// So that typing replaces the number, or the words that stand for one.
    void focusInEvent(QFocusEvent* event) override
    {
        QDoubleSpinBox::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason)
            QTimer::singleShot(0, this, &QAbstractSpinBox::selectAll);
    }

private:
    bool isClockTime(const QString& text) const { return m_unit == Unit::Seconds && text.contains(u':'); }

    Unit m_unit;
};

} // namespace

NumberEditor::NumberEditor(const kind::Number& number, bool whole, bool canBeAutomatic)
    : m_number(number), m_whole(whole), m_ticksPerShown(std::pow(10, number.decimals)),
      m_slider(new QSlider(Qt::Horizontal)), m_box(new NumberBox(number.unit)),
      m_reset(makeButton(makeAction(this, "automatic", tr("Back to automatic"), "reset")))
{
    m_box->setDecimals(number.decimals);
    m_box->setSingleStep(number.decimals > 1 ? 10 / m_ticksPerShown : 1);
    m_box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    m_box->setKeyboardTracking(false);
    m_box->setAlignment(Qt::AlignRight);
    if (number.leastMeans != nullptr)
        m_box->setSpecialValueText(fieldText(number.leastMeans));
    followUnit();
    tameField(m_box);
    tameField(m_slider);

    m_reset->setIconSize({12, 12});
    m_reset->setFixedWidth(16);
    QSizePolicy keepsItsPlace = m_reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsPlace);
    m_reset->setEnabled(canBeAutomatic);
    if (number.usual.max > number.usual.min) {
        m_box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("-00.0 m/s")) + 14);
        arrange({m_slider, m_box, m_reset});
    } else {
        m_slider->setParent(this);
        m_slider->hide();
        arrange({m_box, m_reset});
    }

    connect(m_box, &QDoubleSpinBox::valueChanged, this, &NumberEditor::report);
    connect(m_slider, &QSlider::valueChanged, this, [this](int ticks) {
        // A press on the groove moves the handle before the slider says that it is down.
        if (QGuiApplication::mouseButtons() == Qt::LeftButton)
            m_slider->setSliderDown(true);
        report(ticks / m_ticksPerShown);
    });
    connect(m_slider, &QSlider::sliderPressed, this, &FieldEditor::gestureBegan);
    connect(m_slider, &QSlider::sliderReleased, this, &FieldEditor::gestureEnded);
    connect(m_reset, &QToolButton::clicked, this, [this] { emit edited(Automatic{}); });
}

void NumberEditor::followUnit()
{
    const QSignalBlocker quietBox(m_box);
    const QSignalBlocker quietSlider(m_slider);
    const double scale = shownPerUnit(m_number.unit);
    m_box->setRange(m_number.range.min * scale, m_number.range.max * scale);
    m_box->setSuffix(shownSuffix(m_number.unit));
    m_slider->setRange(qRound(m_number.usual.min * scale * m_ticksPerShown),
                       qRound(m_number.usual.max * scale * m_ticksPerShown));
    m_slider->setSingleStep(std::max(1, (m_slider->maximum() - m_slider->minimum()) / 100));
    m_slider->setPageStep(10 * m_slider->singleStep());
    showValue();
}

void NumberEditor::showValue()
{
    const QSignalBlocker quietBox(m_box);
    const QSignalBlocker quietSlider(m_slider);
    const double shown = m_value * shownPerUnit(m_number.unit);
    m_box->setValue(shown);
    if (!m_slider->isSliderDown())
        m_slider->setValue(qRound(shown * m_ticksPerShown));
}

void NumberEditor::describe(const QString& meaning)
{
    m_meaning = meaning;
    FieldEditor::describe(meaning + u'\n' +
                          tr("From %1 to %2")
                              .arg(quantityText(m_number.range.min, m_number.unit, m_number.decimals),
                                   quantityText(m_number.range.max, m_number.unit, m_number.decimals)));
}

void NumberEditor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LocaleChange) {
        followUnit();
        describe(m_meaning);
    }
}

void NumberEditor::report(double shown)
{
    // A limit in feet is rounded, and so may be a little past the one in metres.
    emit edited(m_whole ? Value(qRound(shown))
                        : Value(std::clamp(shown / shownPerUnit(m_number.unit), m_number.range.min,
                                           m_number.range.max)));
}

void NumberEditor::display(const Value& value, bool automatic)
{
    m_value = m_whole ? std::get<int>(value) : std::get<double>(value);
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
