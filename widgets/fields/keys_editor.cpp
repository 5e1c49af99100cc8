#include "widgets/fields/keys_editor.h"

#include "core/shapes/formula/typed_number.h"
#include "widgets/controls/controls.h"

#include <QLineEdit>
#include <QLocale>
#include <QToolTip>

namespace kamuro {

KeysEditor::KeysEditor(const kind::Number& number) : m_number(number), m_line(new QLineEdit)
{
    filterFieldKeys(m_line);
    arrange({m_line});
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (!m_line->isModified())
            return;
        if (const Result<Keyframes> keys = typedKeys()) {
            m_line->setModified(false);
            emit edited(*keys);
        } else {
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(keys.error().message), this);
        }
    });
}

Result<Keyframes> KeysEditor::typedKeys() const
{
    Keyframes keys;
    for (const QString& key : m_line->text().trimmed().split(u';', Qt::SkipEmptyParts)) {
        if (key.count(u':') != 1)
            return Error{tr("“%1” is not a time and a value, such as 0.4: 120.").arg(key.trimmed())};
        const Result<TypedNumber> time = typedNumber(key.section(u':', 0, 0), Unit::Seconds);
        const Result<TypedNumber> value = typedNumber(key.section(u':', 1), m_number.unit);
        if (!time || !value)
            return time ? value.error() : time.error();
        keys.append({time->number, value->number / shownPerUnit(m_number.unit)});
    }
    return keys;
}

void KeysEditor::display(const Value& value, bool /*automatic*/)
{
    QLocale digits;
    digits.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList keys;
    for (const CurvePoint& key : std::get<Keyframes>(value))
        keys.append(digits.toString(key.at) + ": " +
                    digits.toString(key.value * shownPerUnit(m_number.unit)) + shownSuffix(m_number.unit));
    m_line->setPlaceholderText({});
    m_line->setText(keys.join(u"; "));
    m_line->setCursorPosition(0);
}

void KeysEditor::displayMixed()
{
    m_line->clear();
    m_line->setPlaceholderText(mixedText());
}

void KeysEditor::describe(const QString& meaning)
{
    FieldEditor::describe(meaning + u'\n' +
                          tr("Type a time and a value for each key, such as 0: 100; 0.4: 120"));
}

} // namespace kamuro
