#include "widgets/layers/layer_bar.h"

#include "core/document/layer_commands.h"
#include "core/model/preset/morphs.h"
#include "core/presets/ready_animations.h"
#include "widgets/canvas/canvas_controller.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/play_action.h"
#include "widgets/layers/layer_actions.h"
#include "widgets/layers/layer_timeline.h"
#include "widgets/layers/loop_ruler.h"
#include "widgets/panels/shape_picker.h"
#include "widgets/studio/studio.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>

#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace kamuro {

LayerBar::LayerBar(PresetEditor& presetEditor, LayerActions& actions, CanvasController& controller,
                   Studio& studio)
    : m_presetEditor(presetEditor), m_studio(studio),
      m_morph(makeAction(this, "addMorph", tr("Then turn into…"), "morph"))
{
    constexpr int rowsHeight = 78;
    auto* ruler = new LoopRuler(controller.loop());
    auto* timeline = new LayerTimeline(presetEditor, *ruler);
    actions.attachTo(timeline);
    auto* rows = new QScrollArea;
    rows->setWidget(timeline);
    rows->setWidgetResizable(true);
    rows->setFrameShape(QFrame::NoFrame);
    rows->setFocusPolicy(Qt::NoFocus);
    rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows->setFixedHeight(rowsHeight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTools(makePlayAction(controller.loop(), "playLoop")));
    column->addWidget(ruler);
    column->addWidget(rows);

    // Queued, as the scroll area learns of new rows only then.
    connect(
        timeline, &LayerTimeline::currentRowsChanged, rows,
        [rows](int top, int bottom) {
            rows->ensureVisible(0, bottom, 0, 0);
            rows->ensureVisible(0, top, 0, 0);
        },
        Qt::QueuedConnection);
    connect(&controller, &CanvasController::viewChanged, this,
            [this](CanvasController::View view) { setVisible(view == CanvasController::View::Preset); });
    connect(&presetEditor, &PresetEditor::changed, this, &LayerBar::refresh);
    refresh();
    hide();
}

QWidget* LayerBar::makeTools(QAction* play)
{
    auto* tools = new QToolBar;
    tools->setObjectName("layerTools");
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->findChild<QToolButton*>()->setAccessibleName(tr("More animations"));
    tools->addWidget(makeButton(play));
    QToolButton* morph = makeButton(m_morph, "flat");
    tools->addWidget(morph);
    connect(m_morph, &QAction::triggered, this, [this, morph] { pickMorph(*morph); });
    tools->addSeparator();
    for (const ReadyAnimation& ready : readyAnimationsFor(m_presetEditor.wholeLayer())) {
        QAction* action = makeAction(this, ready.name, fieldText(ready.label));
        action->setToolTip(fieldText(ready.tooltip));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, index = m_ready.size()](bool isWanted) {
            m_presetEditor.editWholeLayers(tr("Animate"), [&](Layer& layer) {
                setAnimation(layer, readyAnimationsFor(layer).at(index).animation, isWanted);
                return success();
            });
            refresh();
        });
        m_ready.append(action);
    }
    m_curves = makeCurveMenu();
    tools->addActions(m_ready + QList{m_curves});
    for (QAction* action : m_ready + QList{m_curves}) {
        auto* button = qobject_cast<QToolButton*>(tools->widgetForAction(action));
        button->setPopupMode(QToolButton::InstantPopup);
        button->setFocusPolicy(Qt::TabFocus);
    }
    return tools;
}

QAction* LayerBar::makeCurveMenu()
{
    auto* menu = new QMenu(tr("Add a curve…"), this);
    menu->menuAction()->setObjectName("addCurve");
    for (const auto curve : animationCurves) {
        menu->addAction(fieldText(fieldOfCurve(curve).label), this, [this, curve] {
            m_presetEditor.editWholeLayers(tr("Animate"), [curve](Layer& layer) {
                addCurve(layer, curve);
                return success();
            });
        });
    }
    return menu->menuAction();
}

void LayerBar::pickMorph(const QWidget& button)
{
    constexpr int pickerWidth = 320;
    auto* menu = new QMenu(this);
    menu->setObjectName("morphShapes");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* picker = new ShapePicker;
    QWidget* padded = columnOf({picker}, picker, {8, 4, 4, 6});
    padded->setMinimumWidth(pickerWidth);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(padded);
    menu->addAction(holder);
    connect(picker, &ShapePicker::picked, this, [this, menu](int type) {
        menu->close();
        if (addMorph(m_presetEditor, type) && Shape{alternativeAt<Form>(type)}.isOwn())
            m_studio.open(type);
    });
    menu->popup(button.mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

void LayerBar::refresh()
{
    const Layer& layer = m_presetEditor.wholeLayer();
    m_morph->setEnabled(layer.canMorph());
    m_morph->setToolTip(plainTip(layer.canMorph()
                                     ? tr("Add a further figure, to which the stars of this layer travel")
                                     : tr("Not possible here: %1").arg(whatMorphsNeed())));
    const bool canHold = fieldOf(layerFields(), layer, layer.hold).applies(layer);
    const QList<ReadyAnimation> ready = readyAnimationsFor(layer);
    for (qsizetype index = 0; index < ready.size(); ++index) {
        m_ready[index]->setChecked(hasAnimation(layer, ready[index].animation));
        m_ready[index]->setEnabled(canHold);
    }
    m_curves->setEnabled(canHold);
}

} // namespace kamuro
