#include "widgets/fields/color_editor.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_choice.h"

#include <QBoxLayout>

namespace kamuro {

ColorEditor::ColorEditor(Document& document)
    : m_document(document),
      m_other(makeButton(makeAction(this, "otherColor", tr("Another colour…"), "palette")))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const Flame& flame : flameColors()) {
        auto* swatch = new QToolButton;
        swatch->setProperty("role", "swatch");
        swatch->setObjectName(flame.color.color().name());
        swatch->setText(flame.name);
        swatch->setToolTip(flame.name);
        swatch->setIcon(theme::dot(flame.color.color()));
        swatch->setIconSize({14, 14});
        swatch->setFixedSize(21, 21);
        swatch->setCheckable(true);
        swatch->setFocusPolicy(Qt::TabFocus);
        connect(swatch, &QToolButton::clicked, this, [this, color = flame.color] {
            emit edited(color);
            if (m_isMixed)
                displayMixed();
            else
                display(m_color, false);
        });
        row->addWidget(swatch);
        m_swatches.append(swatch);
    }
    row->addStretch();
    row->addWidget(m_other);
    connect(m_other, &QToolButton::clicked, this,
            [this] { tryColors({this, m_document, m_color, [this](Rgb color) { emit edited(color); }}); });
}

void ColorEditor::display(const Value& value, bool /*automatic*/)
{
    m_color = std::get<Rgb>(value);
    m_isMixed = false;
    m_other->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_other->setText(tr("Another colour…"));
    m_other->setFixedSize(34, 22);
    const QColor color = m_color.color();
    for (QToolButton* swatch : std::as_const(m_swatches))
        swatch->setChecked(swatch->objectName() == color.name());
    const QString sheet =
        QStringLiteral("QToolButton { background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 #2a2e3a, "
                       "stop:0.74 #2a2e3a, stop:0.75 %1, stop:1 %1); padding-bottom: 7px; }")
            .arg(color.name());
    if (m_other->styleSheet() != sheet)
        m_other->setStyleSheet(sheet);
}

void ColorEditor::displayMixed()
{
    m_isMixed = true;
    for (QToolButton* swatch : std::as_const(m_swatches))
        swatch->setChecked(false);
    m_other->setStyleSheet(QStringLiteral("QToolButton { padding: 0; }"));
    m_other->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_other->setText(mixedText());
    m_other->setFixedWidth(fontMetrics().horizontalAdvance(mixedText()) + 8);
}

} // namespace kamuro
