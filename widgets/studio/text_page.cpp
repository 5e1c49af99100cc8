#include "widgets/studio/text_page.h"

#include "core/shapes/lettering.h"
#include "widgets/controls/controls.h"
#include "widgets/studio/style_choice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFontComboBox>
#include <QPlainTextEdit>

namespace kamuro {

TextPage::TextPage(const StudioContext& context)
    : StudioPage(context), m_text(new QPlainTextEdit), m_font(new QFontComboBox),
      m_bold(new QCheckBox(tr("Bold"))), m_style(makeStyleChoice(TraceStyle::Fill)),
      m_typing(presetEditor().document(), {m_text})
{
    m_text->setObjectName("shapeText");
    m_text->setAccessibleName(tr("Text"));
    m_text->setFixedHeight(2 * fontMetrics().lineSpacing() + 16);
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_font->setAccessibleName(tr("Font"));
    m_font->setFontFilters(QFontComboBox::ScalableFonts);
    m_font->setEditable(false);
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    filterFieldKeys(m_text);
    filterFieldKeys(m_font);

    auto* style = new QHBoxLayout;
    style->addWidget(m_font, 1);
    style->addWidget(m_bold);
    style->addWidget(m_style);
    column().addWidget(m_text);
    column().addLayout(style);
    column().addWidget(mistakeLabel());

    column().addWidget(makeButton(context.countdown, "link"));

    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { m_typing.edit([this] { apply(tr("Change text"), withSuitedLines(typed())); }); });
    connect(m_bold, &QCheckBox::clicked, this,
            [this] { apply(tr("Change lettering"), withSuitedLines(typed())); });
    connect(m_style, &QComboBox::activated, this, [this] { apply(tr("Change lettering"), typed()); });
    connect(m_font, &QComboBox::activated, this, [this] {
        form::Text text = typed();
        text.font = m_font->currentText();
        apply(tr("Change font"), withSuitedLines(text));
    });
}

form::Text TextPage::typed() const
{
    auto text = form<form::Text>();
    text.fit = text.fit || text.text != m_text->toPlainText();
    text.text = m_text->toPlainText();
    text.bold = m_bold->isChecked();
    text.filled = m_style->currentIndex() == static_cast<int>(TraceStyle::Fill);
    text.centreLines = m_style->currentIndex() == static_cast<int>(TraceStyle::CentreLine);
    return text;
}

form::Text TextPage::withSuitedLines(form::Text text)
{
    const auto before = form<form::Text>();
    if (before.filled || before.centreLines != suitsCentreLines(before))
        return text;
    text.centreLines = suitsCentreLines(text);
    m_style->setCurrentIndex(static_cast<int>(text.centreLines ? TraceStyle::CentreLine : TraceStyle::Edges));
    return text;
}

void TextPage::begin()
{
    follow();
    m_text->setFocus();
    m_text->selectAll();
}

void TextPage::display()
{

    if (isApplying())
        return;
    const auto text = form<form::Text>();
    if (const QSignalBlocker quiet(m_text); m_text->toPlainText() != text.text)
        m_text->setPlainText(text.text);
    m_bold->setChecked(text.bold);
    m_style->setCurrentIndex(static_cast<int>(text.centreLines ? TraceStyle::CentreLine
                                              : text.filled    ? TraceStyle::Fill
                                                               : TraceStyle::Edges));
    const QString family =
        text.font.isEmpty() ? QFontInfo(QFont(QStringLiteral("Sans Serif"))).family() : text.font;
    m_font->setPlaceholderText(tr("%1 (not installed)").arg(family));
    m_font->setCurrentIndex(m_font->findText(family));
}

} // namespace kamuro
