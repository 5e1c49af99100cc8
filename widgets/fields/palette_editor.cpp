#include "widgets/fields/palette_editor.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"

#include <QBoxLayout>

namespace kamuro {

PaletteEditor::PaletteEditor(Document& document) : m_document(document), m_row(new QHBoxLayout(this))
{
    QToolButton* add = makeButton(makeAction(this, "addColor", tr("Add a colour"), "add"));
    add->setIconSize({14, 14});
    m_row->setContentsMargins({});
    m_row->setSpacing(0);
    m_row->addWidget(add);
    m_row->addStretch();
    connect(add, &QToolButton::clicked, this, [this] { offerColors(m_palette.size()); });
}

void PaletteEditor::display(const Value& value, bool /*automatic*/)
{
    m_palette = std::get<Palette>(value);
    while (m_swatches.size() < m_palette.size()) {
        const qsizetype index = m_swatches.size();
        QToolButton* swatch =
            makeColorDot(makeAction(this, "paletteColor", tr("Change or remove this colour")));
        connect(swatch, &QToolButton::clicked, this, [this, index] { offerColors(index); });
        m_row->insertWidget(static_cast<int>(index), swatch);
        m_swatches.append(swatch);
    }
    for (qsizetype index = 0; index < m_swatches.size(); ++index) {
        m_swatches[index]->setVisible(index < m_palette.size());
        m_swatches[index]->defaultAction()->setIcon(theme::dot(m_palette.value(index).color()));
    }
}

void PaletteEditor::offerColors(qsizetype index)
{
    const Palette before = m_palette;
    const auto use = [&](Rgb color) {
        emit edited(before.mid(0, index) + Palette{color} + before.mid(index + 1));
    };
    const auto remove = [&] { emit edited(before.mid(0, index) + before.mid(index + 1)); };
    pickColor({this, m_document, before.value(index), use,
               index < before.size() ? remove : std::function<void()>()});
}

} // namespace kamuro
