#include "widgets/canvas/canvas_bar.h"

#include "widgets/controls/controls.h"

#include "core/base/tr.h"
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

} // namespace kamuro
