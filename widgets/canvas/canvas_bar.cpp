#include "widgets/canvas/canvas_bar.h"

#include "widgets/canvas/layer_scrubber.h"
#include "widgets/controls/controls.h"

#include "widgets/controls/play_action.h"
#include <QActionGroup>
#include <QBoxLayout>

namespace kamuro {

CanvasBar::CanvasBar(CanvasController& controller, Canvas& canvas, const QList<QWidget*>& showTools,
                     QWidget* parent)
    : QWidget(parent)
{
    auto* show = makeAction(this, "viewShow", tr("Show"), nullptr, {Qt::CTRL | Qt::Key_1});
    auto* preset = makeAction(this, "viewPreset", tr("Preset"), nullptr, {Qt::CTRL | Qt::Key_2});
    auto* views = new QActionGroup(this);
    for (QAction* action : {show, preset})
        views->addAction(action)->setCheckable(true);
    connect(show, &QAction::triggered, &controller,
            [&controller] { controller.setView(CanvasController::View::Show); });
    connect(preset, &QAction::triggered, &controller,
            [&controller] { controller.setView(CanvasController::View::Preset); });

    auto* zoomIn = makeAction(this, "zoomIn", tr("Zoom in"), "zoom-in",
                              {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    auto* zoomOut = makeAction(this, "zoomOut", tr("Zoom out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus});
    auto* reset = makeAction(this, "resetView", tr("Reset the view"), "fit", {Qt::CTRL | Qt::Key_0});
    connect(zoomIn, &QAction::triggered, &canvas, [&canvas] { canvas.zoomBy(1.25, canvas.rect().center()); });
    connect(zoomOut, &QAction::triggered, &canvas, [&canvas] { canvas.zoomBy(0.8, canvas.rect().center()); });
    connect(reset, &QAction::triggered, &canvas, [&canvas] { canvas.setViewpoint({}); });
    m_viewActions = {show, preset, zoomIn, zoomOut, reset, controller.cameraAction()};

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(makeButton(show, "segment"));
    row->addWidget(makeButton(preset, "segment"));
    row->addStretch(1);
    for (QWidget* tool : showTools)
        row->addWidget(tool);
    row->addWidget(makeButton(controller.cameraAction()));
    row->addWidget(makeButton(reset));

    const auto follow = [=](CanvasController::View view) {
        (view == CanvasController::View::Show ? show : preset)->setChecked(true);
        for (QWidget* tool : showTools)
            tool->setVisible(view == CanvasController::View::Show);
    };
    connect(&controller, &CanvasController::viewChanged, this, follow);
    follow(controller.view());
}

QWidget* makeLoopBar(PresetEditor& presetEditor, CanvasController& controller)
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(makeButton(makePlayAction(controller.loop(), "playLoop")));
    row->addWidget(new LayerScrubber(presetEditor, controller.loop()));
    bar->hide();
    QObject::connect(&controller, &CanvasController::viewChanged, bar, [bar](CanvasController::View view) {
        bar->setVisible(view == CanvasController::View::Preset);
    });
    return bar;
}

} // namespace kamuro
