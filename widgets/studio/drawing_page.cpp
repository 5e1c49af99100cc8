#include "widgets/studio/drawing_page.h"

#include "core/presets/grid.h"
#include "widgets/canvas/canvas_controller.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"
#include "widgets/fields/field_editor.h"
#include "widgets/studio/drawing_tool.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace kamuro {
namespace {

const Field<Shape>& symmetryField()
{
    const Shape drawing{form::Drawing{}};
    return fieldOf(shapeFields(), drawing, std::get<form::Drawing>(drawing.form).symmetry);
}

} // namespace

DrawingPage::DrawingPage(const StudioContext& context)
    : StudioPage(context), m_tool(new DrawingTool(this)), m_pens(new QActionGroup(this)),
      m_mirror(makeAction(this, "mirror", tr("Mirror from left to right"), "mirror")),
      m_symmetry(makeFieldEditor(presetEditor().document(), symmetryField())),
      m_ink(makeButton(makeAction(this, "ink", tr("Colour of the stroke"))))
{
    using enum DrawingTool::Pen;
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    const auto addPen = [&](const char* name, const QString& title, const std::function<void()>& work) {
        QAction* action = m_pens->addAction(whenTriggered(makeAction(this, name, title, name), work));
        action->setCheckable(true);
        tools->addWidget(makeButton(action));
    };
    addPen("pointer", tr("Play it, and move or size it by its handles"), [this] { putToolsDown(); });
    for (const auto& [pen, name, title] : {std::tuple{Freehand, "freehand", tr("Draw freehand")},
                                           {Points, "points", tr("Set and move points")},
                                           {Eraser, "eraser", tr("Erase strokes")}}) {
        addPen(name, title, [this, own = pen] {
            m_tool->setPen(own);
            takeUpPen();
        });
    }
    m_pens->actions().first()->setChecked(true);

    m_mirror->setCheckable(true);
    auto* clear = makeAction(this, "clearDrawing", tr("Start again"), "delete");
    tools->addSpacing(8);
    tools->addWidget(m_ink);
    tools->addStretch();
    tools->addWidget(makeButton(clear));
    auto* repeats = new QHBoxLayout;
    repeats->addWidget(makeLabel(fieldText(symmetryField().label), "quiet"));
    repeats->addWidget(m_symmetry, 1);
    repeats->addWidget(makeButton(m_mirror, "flat"));

    m_mirror->setIconText(tr("Mirror"));
    column().addLayout(tools);
    column().addLayout(repeats);
    column().addWidget(mistakeLabel());

    connect(m_tool, &DrawingTool::interrupted, this, &DrawingPage::follow);
    connect(m_tool, &DrawingTool::changed, this, &DrawingPage::applyStrokes);
    connect(m_mirror, &QAction::triggered, this, &DrawingPage::applyStrokes);
    connect(m_symmetry, &FieldEditor::edited, this, &DrawingPage::setSymmetry);
    connect(m_ink, &QToolButton::clicked, this, &DrawingPage::offerInks);
    connect(clear, &QAction::triggered, this, [this] {
        m_tool->setDrawing({{}, m_tool->drawing().symmetry}, {});
        applyStrokes();
    });
}

void DrawingPage::begin()
{
    follow();
    findChild<QAction*>(QStringLiteral("freehand"))->trigger();
}

void DrawingPage::takeUpPen()
{
    controller().setView(CanvasController::View::Preset);
    controller().useShapeTool(m_tool, [this] {
        constexpr double gridsInView = 2.3;
        const SkyPlane grid = SkyPlane::ofGrid(presetEditor().layer(), *presetEditor().preset(), wind());
        const double side = gridsInView * grid.right.length();
        return Framing{grid.origin.x, grid.origin.y, side, side};
    });
}

void DrawingPage::putToolsDown()
{
    m_pens->actions().first()->setChecked(true);
    controller().useShapeTool(nullptr);
}

void DrawingPage::setSymmetry(const Value& symmetry)
{
    form::Drawing drawing = m_tool->drawing();
    drawing.symmetry = std::get<int>(symmetry);
    m_symmetry->display(symmetry, false);
    m_tool->setDrawing(drawing, presetEditor().layer().color);
    applyStrokes();
}

void DrawingPage::applyStrokes()
{
    const form::Drawing drawing{m_tool->drawing().strokes, m_tool->drawing().symmetry, m_mirror->isChecked()};
    m_tool->setDrawing(drawing, presetEditor().layer().color);
    if (!drawing.strokes.isEmpty() || presetEditor().layer().shape.is<form::Drawing>())
        apply(tr("Draw"), {form::Drawing{rounded(drawing.strokes), drawing.symmetry, drawing.mirror}},
              Placing::OnGrid);
}

void DrawingPage::offerInks()
{
    const auto use = [this](Rgb color) {
        m_inkColor = color;
        m_ink->defaultAction()->setIcon(theme::dot(color.color()));
        m_tool->setInk(color);
    };
    pickColor({m_ink, presetEditor().document(), m_inkColor.value_or(presetEditor().layer().color), use});
}

void DrawingPage::display()
{
    m_tool->setGrid(SkyPlane::ofGrid(presetEditor().layer(), *presetEditor().preset(), wind()));
    if (isApplying())
        return;
    const auto drawing = form<form::Drawing>();
    m_symmetry->display(drawing.symmetry, false);
    m_mirror->setChecked(drawing.mirror);
    m_ink->defaultAction()->setIcon(theme::dot(m_inkColor.value_or(presetEditor().layer().color).color()));
    m_tool->setDrawing(drawing, presetEditor().layer().color);
}

} // namespace kamuro
