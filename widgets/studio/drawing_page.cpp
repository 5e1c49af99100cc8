#include "widgets/studio/drawing_page.h"

#include "core/presets/grid.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"
#include "widgets/studio/drawing_pad.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSpinBox>

namespace kamuro {

DrawingPage::DrawingPage(PresetEditor& presetEditor)
    : StudioPage(presetEditor), m_pad(new DrawingPad(presetEditor.document())),
      m_mirror(makeAction(this, "mirror", tr("Mirror from left to right"), "mirror")),
      m_symmetry(new QSpinBox), m_ink(makeButton(makeAction(this, "ink", tr("Colour of the stroke"))))
{
    using enum DrawingPad::Pen;
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    auto* pens = new QActionGroup(this);
    QLabel* help = makeLabel({}, "quiet");
    help->setWordWrap(true);
    help->setAlignment(Qt::AlignTop);
    help->setFixedHeight(2 * fontMetrics().lineSpacing());
    const auto addPen = [&](DrawingPad::Pen pen, const char* name, const QString& title, const QString& how) {
        QAction* action = pens->addAction(makeAction(this, name, title, name));
        action->setCheckable(true);
        tools->addWidget(makeButton(action));
        connect(action, &QAction::triggered, this, [this, pen, help, how] {
            m_pad->setPen(pen);
            help->setText(how);
        });
    };
    addPen(Freehand, "freehand", tr("Draw freehand"), tr("End a stroke where it began to close it."));
    addPen(Points, "points", tr("Set and move points"),
           tr("Click to set points, double-click to end. Drag one to move it, right-click to remove it."));
    addPen(Eraser, "eraser", tr("Erase strokes"), tr("Touch a stroke to erase it."));
    pens->actions().first()->trigger();

    const Shape drawing{form::Drawing{}};
    const Field<Shape>& symmetry =
        fieldOf(shapeFields(), drawing, std::get<form::Drawing>(drawing.form).symmetry);
    m_symmetry->setObjectName("symmetry");
    m_symmetry->setRange(1, static_cast<int>(numberOf(symmetry)->range.max));
    m_symmetry->setPrefix(QStringLiteral("× "));
    m_symmetry->setToolTip(fieldText(symmetry.tooltip));
    m_symmetry->setAccessibleName(fieldText(symmetry.label));
    filterFieldKeys(m_symmetry);
    m_mirror->setCheckable(true);
    auto* clear = makeAction(this, "clearDrawing", tr("Start again"), "delete");
    tools->addSpacing(8);
    tools->addWidget(m_ink);
    tools->addStretch();
    tools->addWidget(makeButton(m_mirror));
    tools->addWidget(makeLabel(fieldText(symmetry.label), "quiet"));
    tools->addWidget(m_symmetry);
    tools->addWidget(makeButton(clear));
    column().addLayout(tools);
    column().addWidget(m_pad, 1);
    column().addWidget(mistakeLabel());
    column().addWidget(help);

    connect(m_pad, &DrawingPad::interrupted, this, &DrawingPage::follow);
    connect(m_pad, &DrawingPad::changed, this, &DrawingPage::applyPad);
    connect(m_mirror, &QAction::triggered, this, &DrawingPage::applyPad);
    connect(m_symmetry, &QSpinBox::valueChanged, this, &DrawingPage::applyPad);
    connect(m_ink, &QToolButton::clicked, this, &DrawingPage::offerInks);
    connect(clear, &QAction::triggered, this, [this] {
        m_pad->setDrawing({}, {});
        applyPad();
    });
}

void DrawingPage::applyPad()
{
    const form::Drawing drawing{m_pad->drawing().strokes, m_symmetry->value(), m_mirror->isChecked()};
    m_pad->setDrawing(drawing, presetEditor().layer().color);
    if (!drawing.strokes.isEmpty() || presetEditor().layer().shape.is<form::Drawing>())
        apply(tr("Draw"), {form::Drawing{rounded(drawing.strokes), drawing.symmetry, drawing.mirror}},
              Placing::OnGrid);
}

void DrawingPage::offerInks()
{
    const auto use = [this](Rgb color) {
        m_inkColor = color;
        m_ink->defaultAction()->setIcon(theme::dot(color.color()));
        m_pad->setInk(color);
    };
    pickColor({m_ink, presetEditor().document(), m_inkColor.value_or(presetEditor().layer().color), use});
}

void DrawingPage::display()
{
    m_pad->setNeighbours(neighboursOnGrid(presetEditor().layer(), *presetEditor().preset()));
    if (isApplying())
        return;
    const auto drawing = form<form::Drawing>();
    const QSignalBlocker quiet(m_symmetry);
    m_symmetry->setValue(drawing.symmetry);
    m_mirror->setChecked(drawing.mirror);
    m_ink->defaultAction()->setIcon(theme::dot(m_inkColor.value_or(presetEditor().layer().color).color()));
    m_pad->setDrawing(drawing, presetEditor().layer().color);
}

} // namespace kamuro
