#include "widgets/canvas/canvas_bar.h"

#include "widgets/canvas/layer_scrubber.h"
#include "widgets/controls/controls.h"

#include "core/base/tr.h"
#include "widgets/controls/play_action.h"
#include <QBoxLayout>
#include <QFrame>

namespace kamuro {

QList<QAction*> addViewTools(CanvasController& controller, Canvas& canvas, const QList<QWidget*>& showTools)
{
    auto* zoomIn = makeAction(&canvas, "zoomIn", Tr::tr("Zoom in"), "zoom-in",
                              {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    auto* zoomOut =
        makeAction(&canvas, "zoomOut", Tr::tr("Zoom out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus});
    auto* reset = makeAction(&canvas, "resetView", Tr::tr("Reset the view"), "fit", {Qt::CTRL | Qt::Key_0});
    QObject::connect(zoomIn, &QAction::triggered, &canvas,
                     [&canvas] { canvas.zoomBy(1.25, canvas.rect().center()); });
    QObject::connect(zoomOut, &QAction::triggered, &canvas,
                     [&canvas] { canvas.zoomBy(0.8, canvas.rect().center()); });
    QObject::connect(reset, &QAction::triggered, &canvas, [&canvas] { canvas.setViewpoint({}); });
    auto* strip = new QFrame;
    strip->setProperty("role", "floating");
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(0);
    const QList<QWidget*> ofShow = showTools + QList<QWidget*>{makeButton(controller.cameraAction())};
    for (QWidget* tool : ofShow)
        column->addWidget(tool);
    column->addWidget(makeButton(reset));
    canvas.addOverlay(strip, Qt::AlignTop | Qt::AlignRight);
    QObject::connect(&controller, &CanvasController::viewChanged, strip,
                     [ofShow](CanvasController::View view) {
                         for (QWidget* tool : ofShow)
                             tool->setVisible(view == CanvasController::View::Show);
                     });
    return {zoomIn, zoomOut, reset, controller.cameraAction()};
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
