#include "widgets/fields/color_editor.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"

#include <QToolButton>

namespace kamuro {

ColorEditor::ColorEditor(Document& document)
    : m_button(makeButton(makeAction(this, "pickColor", {}), "field"))
{
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    arrange({m_button});
    connect(m_button, &QToolButton::clicked, this, [this, &document] {
        pickColor({this, document, m_color, [this](Rgb color) { emit edited(color); }});
    });
}

void ColorEditor::display(const Value& value, bool /*automatic*/)
{
    m_color = std::get<Rgb>(value);
    m_button->defaultAction()->setIcon(theme::dot(m_color.color()));
    m_button->defaultAction()->setText(nameOfColor(m_color));
}

void ColorEditor::displayMixed()
{
    m_button->defaultAction()->setIcon({});
    m_button->defaultAction()->setText(mixedText());
}

} // namespace kamuro
