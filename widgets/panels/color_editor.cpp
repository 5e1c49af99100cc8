#include "widgets/panels/color_editor.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QColorDialog>

namespace kamuro {

QList<Flame> flameColors()
{
    return {{{0xff002f}, ColorEditor::tr("Strontium red")}, {{0xff8900}, ColorEditor::tr("Sodium yellow")},
            {{0xffc070}, ColorEditor::tr("Gold")},          {{0xbfff40}, ColorEditor::tr("Barium lime")},
            {{0x00ff90}, ColorEditor::tr("Barium green")},  {{0x5258ff}, ColorEditor::tr("Copper blue")},
            {{0xff29e2}, ColorEditor::tr("Purple")},        {{0xf0f4ff}, ColorEditor::tr("Silver")}};
}

void tryColors(FieldEditor& editor, Rgb start, const std::function<void(Rgb)>& use)
{
    QColorDialog dialog(start.color(), &editor);
    QObject::connect(&dialog, &QColorDialog::currentColorChanged, &editor,
                     [&](const QColor& color) { use(Rgb::of(color)); });
    emit editor.gestureBegan();
    use(dialog.exec() == QDialog::Accepted ? Rgb::of(dialog.selectedColor()) : start);
    emit editor.gestureEnded();
}

ColorEditor::ColorEditor()
    : m_other(makeButton(makeAction(this, "otherColor", tr("Another colour…"), "palette")))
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
            display(m_color, false);
        });
        row->addWidget(swatch);
        m_swatches.append(swatch);
    }
    row->addStretch();
    row->addWidget(m_other);
    m_other->setFixedSize(34, 22);
    connect(m_other, &QToolButton::clicked, this,
            [this] { tryColors(*this, m_color, [this](Rgb color) { emit edited(color); }); });
}

void ColorEditor::display(const Value& value, bool /*automatic*/)
{
    m_color = std::get<Rgb>(value);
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

} // namespace kamuro
