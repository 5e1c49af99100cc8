#include "widgets/fields/field_editor.h"

#include "core/shapes/formula/typed_number.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/changes_editor.h"
#include "widgets/fields/color_editor.h"
#include "widgets/fields/curves_editor.h"
#include "widgets/fields/keys_editor.h"
#include "widgets/fields/number_editor.h"
#include "widgets/fields/palette_editor.h"
#include "widgets/fields/path_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QToolTip>

namespace kamuro {
namespace {

class ToggleEditor : public FieldEditor {
public:
    ToggleEditor()
    {
        arrange({m_box});
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on); });
    }
    void display(const Value& value, bool /*automatic*/) override
    {
        m_box->setCheckState(std::get<bool>(value) ? Qt::Checked : Qt::Unchecked);
        m_box->setTristate(false);
        m_box->setText({});
    }
    void displayMixed() override
    {
        m_box->setCheckState(Qt::PartiallyChecked);
        m_box->setText(mixedText());
    }

private:
    QCheckBox* m_box = new QCheckBox;
};

class TextEditor : public FieldEditor {
public:
    TextEditor(Document& document, const kind::Text& text) : m_typing(document, {m_line})
    {
        m_line->setMaxLength(text.maxLength);
        filterFieldKeys(m_line);
        arrange({m_line});
        // Each key is applied at once, so that a save in the middle of typing loses nothing.
        connect(m_line, &QLineEdit::textEdited, this, [this](const QString& typed) {
            m_line->setModified(false);
            m_beforeTyping = m_beforeTyping.value_or(m_value);
            const QScopedValueRollback typing(m_isTyping, true);
            m_typing.edit([&] { emit edited(typed); });
        });
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            // If the final text is refused, such as a name that is taken, the partial edits are reverted.
            const std::optional<QString> before = std::exchange(m_beforeTyping, {});
            if (before && m_line->text().simplified() != m_value.simplified())
                m_typing.edit([&] { emit edited(*before); });
            m_typing.end();
        });
    }
    void display(const Value& value, bool /*automatic*/) override
    {
        m_line->setPlaceholderText({});
        const QString earlier = std::exchange(m_value, std::get<QString>(value));
        if (m_isTyping)
            return;
        if (m_value != earlier)
            m_beforeTyping.reset();
        if (m_line->text() != m_value && !m_beforeTyping)
            m_line->setText(m_value);
    }
    void displayMixed() override
    {
        m_line->clear();
        m_line->setPlaceholderText(mixedText());
    }

private:
    QLineEdit* m_line = new QLineEdit;
    Typing m_typing;
    QString m_value;
    std::optional<QString> m_beforeTyping;
    bool m_isTyping = false;
};

/// Edits a place as its three coordinates, such as “160; 12; 350”.
class PlaceEditor : public FieldEditor {
public:
    PlaceEditor()
    {
        filterFieldKeys(m_line);
        arrange({m_line});
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (!m_line->isModified())
                return;
            m_line->setModified(false);
            if (const Result<Vec3> place = typedPlace())
                emit edited(*place);
            else
                QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(place.error().message), this);
        });
    }

    void display(const Value& value, bool /*automatic*/) override
    {
        const Vec3 place = std::get<Vec3>(value);
        QStringList coordinates;
        for (const double metres : {place.x, place.y, place.z})
            coordinates.append(quantityText(metres, Unit::Metres, 1));
        m_line->setText(coordinates.join(u"; "));
    }
    void displayMixed() override { m_line->clear(); }
    void describe(const QString& meaning) override { FieldEditor::describe(meaning + u'\n' + advice()); }

private:
    static QString advice()
    {
        return Tr::tr("Type how far right, up and forward it is, such as 160; 12; 350");
    }

    Result<Vec3> typedPlace() const
    {
        const QString text = m_line->text().simplified();
        const QStringList parts =
            text.contains(u';') ? text.split(u';') : text.split(QRegularExpression(",? "));
        if (parts.size() != 3)
            return Error{advice()};
        std::array<double, 3> metres{};
        for (std::size_t axis = 0; axis < metres.size(); ++axis) {
            const Result<TypedNumber> typed = typedNumber(parts[static_cast<qsizetype>(axis)], Unit::Metres);
            if (!typed)
                return typed.error();
            metres[axis] = typed->number / shownPerUnit(Unit::Metres);
        }
        return Vec3{metres[0], metres[1], metres[2]};
    }

    QLineEdit* m_line = new QLineEdit;
};

class ChoiceEditor : public FieldEditor {
public:
    explicit ChoiceEditor(const kind::Choice& choice)
    {
        for (const kind::Choice::Option& option : choice.options)
            m_box->addItem(fieldText(option.label), option.value);
        filterFieldKeys(m_box);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        arrange({m_box});
        connect(m_box, &QComboBox::activated, this,
                [this](int index) { emit edited(m_box->itemData(index).toInt()); });
    }
    void display(const Value& value, bool /*automatic*/) override
    {
        m_box->setCurrentIndex(m_box->findData(std::get<int>(value)));
    }
    void displayMixed() override
    {
        m_box->setPlaceholderText(mixedText());
        m_box->setCurrentIndex(-1);
    }

private:
    QComboBox* m_box = new QComboBox;
};

} // namespace

void FieldEditor::describe(const QString& meaning)
{
    setToolTip(plainTip(meaning));
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->setAccessibleDescription(meaning);
}

void FieldEditor::arrange(const QList<QWidget*>& controls)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* control : controls)
        row->addWidget(control, control == controls.first() ? 1 : 0);
    setFocusProxy(controls.first());
}

FieldEditor* makeFieldEditor(Document& document, const FieldSpec& field)
{
    FieldEditor* editor = std::visit(
        Visitor{[&](const kind::Number& number) -> FieldEditor* {
                    return new NumberEditor(document, number, false, field.canBeAutomatic);
                },
                [&](const kind::Count&) -> FieldEditor* {
                    return new NumberEditor(document, *numberOf(field), true, field.canBeAutomatic);
                },
                [](const kind::Toggle&) -> FieldEditor* { return new ToggleEditor; },
                [&](const kind::Text& text) -> FieldEditor* { return new TextEditor(document, text); },
                [](const kind::Place&) -> FieldEditor* { return new PlaceEditor; },
                [](const kind::Path&) -> FieldEditor* { return new PathEditor; },
                [&](const kind::Color&) -> FieldEditor* { return new ColorEditor(document); },
                [&](const kind::Colors&) -> FieldEditor* { return new PaletteEditor(document); },
                [&](const kind::Changes&) -> FieldEditor* { return new ChangesEditor(document); },
                [&](const kind::Curves&) -> FieldEditor* { return new CurvesEditor(document); },
                [](const kind::KeyList& keys) -> FieldEditor* { return new KeysEditor(keys.value); },
                [](const kind::Choice& choice) -> FieldEditor* { return new ChoiceEditor(choice); },
                [&](const auto&) -> FieldEditor* {
                    qFatal("%s needs an editor of its own", qUtf8Printable(field.key));
                }},
        field.kind);
    editor->setObjectName(field.key);
    editor->describe(fieldText(field.tooltip));
    for (QWidget* control : editor->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QToolButton*>(control) == nullptr)
            control->setAccessibleName(fieldText(field.label));
    }
    return editor;
}

} // namespace kamuro
