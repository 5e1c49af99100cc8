#include "widgets/canvas/canvas_bar.h"

#include "widgets/controls/controls.h"

#include "widgets/playback/play_action.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QSlider>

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

    QWidget* loop = makeLoopControls(controller.loop());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(makeButton(show, "segment"));
    row->addWidget(makeButton(preset, "segment"));
    row->addWidget(loop, 3);
    row->addStretch(1);
    for (QWidget* tool : showTools)
        row->addWidget(tool);
    row->addWidget(makeButton(controller.cameraAction()));
    row->addWidget(makeButton(reset));

    const auto follow = [=](CanvasController::View view) {
        (view == CanvasController::View::Show ? show : preset)->setChecked(true);
        loop->setVisible(view == CanvasController::View::Preset);
        for (QWidget* tool : showTools)
            tool->setVisible(view == CanvasController::View::Show);
    };
    connect(&controller, &CanvasController::viewChanged, this, follow);
    follow(controller.view());
}

QWidget* CanvasBar::makeLoopControls(Playback& loop)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("loopTime");
    slider->setAccessibleName(tr("Time in the preset"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setSingleStep(20);
    slider->setPageStep(250);
    connect(&loop, &Playback::moved, slider, [slider, &loop](double time) {
        const QSignalBlocker quiet(slider);
        slider->setRange(qRound(loop.range().min * 1000), qRound(loop.range().max * 1000));
        slider->setValue(qRound(time * 1000));
    });
    connect(slider, &QSlider::valueChanged, &loop, [&loop](int milliseconds) {
        loop.setPlaying(false);
        loop.seek(milliseconds / 1000.0);
    });

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(10, 0, 0, 0);
    row->addWidget(makeButton(makePlayAction(loop, "playLoop")));
    row->addWidget(slider);
    return controls;
}

} // namespace kamuro
