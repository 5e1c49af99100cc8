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

#include <QToolButton>
#include <QWidgetAction>

namespace kamuro {

LayerBar::LayerBar(PresetEditor& presetEditor, LayerActions& actions, CanvasController& controller,
                   Studio& studio)
    : m_presetEditor(presetEditor), m_studio(studio),
      m_morph(makeAction(this, "addMorph", tr("Then turn into…"), "morph")),
      m_animate(makeAction(this, "animate", tr("Animate…"))), m_readyButtons(new QWidget),
      m_rows(new QScrollArea)
{

    auto* ruler = new LoopRuler(controller.loop());
    auto* timeline = new LayerTimeline(presetEditor, *ruler);
    actions.attachTo(timeline);

    m_rows->setWidget(timeline);
    m_rows->setWidgetResizable(true);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    // The buttons that resizeEvent() hides must not keep the window wide.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column->addLayout(makeTools(makePlayAction(controller.loop(), "playLoop")));
    column->addWidget(ruler);
    column->addWidget(m_rows);

    // Queued, as the scroll area learns of new rows only then.
    connect(
        timeline, &LayerTimeline::currentRowsChanged, this,
        [this](int top, int bottom) {
            m_rows->ensureVisible(0, bottom, 0, 0);
            m_rows->ensureVisible(0, top, 0, 0);
        },
        Qt::QueuedConnection);
    connect(&controller, &CanvasController::viewChanged, this,
            [this](CanvasController::View view) { setVisible(view == CanvasController::View::Preset); });
    connect(&presetEditor, &PresetEditor::changed, this, &LayerBar::refresh);
    refresh();
    hide();
}

QLayout* LayerBar::makeTools(QAction* play)
{
    auto* ready = new QHBoxLayout(m_readyButtons);
    ready->setContentsMargins({});
    ready->setSpacing(1);
    for (const ReadyAnimation& animation : readyAnimationsFor(m_presetEditor.wholeLayer())) {
        QAction* action = makeAction(this, animation.name, fieldText(animation.label));
        action->setToolTip(fieldText(animation.tooltip));
        action->setCheckable(true);
        ready->addWidget(makeButton(action, "flat"));
        connect(action, &QAction::triggered, this, [this, index = m_ready.size()](bool isWanted) {
            animate([&](Layer& layer) {
                setAnimation(layer, readyAnimationsFor(layer).at(index).animation, isWanted);
            });
        });
        m_ready.append(action);
    }
    QToolButton* morph = makeButton(m_morph, "flat");
    connect(m_morph, &QAction::triggered, this, [this, morph] { pickMorph(*morph); });
    QToolButton* more = makeMenuButton(m_animate, m_ready + makeMoreActions());
    more->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_tools = new QHBoxLayout;
    m_tools->setContentsMargins(4, 0, 4, 0);
    m_tools->setSpacing(1);
    m_tools->addWidget(makeButton(play));
    m_tools->addWidget(morph);
    m_tools->addStretch();
    m_tools->addWidget(m_readyButtons);
    m_tools->addWidget(more);
    return m_tools;
}

QList<QAction*> LayerBar::makeMoreActions()
{
    const auto command = [this](const char* name, const QString& text,
                                const std::function<void(Layer&)>& edit) {
        return whenTriggered(makeAction(this, name, text), [this, edit] { animate(edit); });
    };
    m_write = command("writeOn", tr("Write on"), [this](Layer& layer) {
        layer.writing = m_write->isChecked() ? Writing::Strokes : Writing::None;
    });
    m_write->setCheckable(true);
    // A step halves or doubles times in beats, so that they stay on the beats.
    const auto stepOf = [](const Layer& layer) { return layer.animation.isOnBeats ? 2 : 1.25; };
    QList<QAction*> actions{m_write, nullptr,
                            command("fasterAnimation", tr("Faster"),
                                    [=](Layer& layer) { stretch(layer.animation, 1 / stepOf(layer)); }),
                            command("slowerAnimation", tr("Slower"),
                                    [=](Layer& layer) { stretch(layer.animation, stepOf(layer)); }),
                            nullptr};
    for (const auto curve : animationCurves)
        actions.append(command("addCurve", tr("Add a curve: %1").arg(fieldText(fieldOfCurve(curve).label)),
                               [curve](Layer& layer) { addCurve(layer, curve); }));
    return actions;
}

void LayerBar::animate(const std::function<void(Layer&)>& edit)
{
    m_presetEditor.editWholeLayers(tr("Animate"), [&](Layer& layer) {
        edit(layer);
        return success();
    });
    // A refused edit must not leave its action checked.
    refresh();
}

void LayerBar::resizeEvent(QResizeEvent* /*event*/)
{
    // Three rows on a small screen, and more as the window grows.
    m_rows->setFixedHeight(std::max(54, window()->height() / 6 - 70));
    const int hidden =
        m_readyButtons->isHidden() ? m_readyButtons->sizeHint().width() + m_tools->spacing() : 0;
    m_readyButtons->setVisible(m_tools->sizeHint().width() + hidden <= width());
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
    m_animate->setEnabled(canHold);
    m_write->setChecked(layer.isWritten());
    m_write->setEnabled(layer.shape.isFigure());
}

} // namespace kamuro
