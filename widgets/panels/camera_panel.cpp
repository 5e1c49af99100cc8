#include "widgets/panels/camera_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/panels/selection_forms.h"
#include "widgets/panels/view_list.h"

namespace kamuro {

CameraPanel::CameraPanel(Selection& selection, const QList<QAction*>& views, const QList<QAction*>& commands,
                         const std::function<void(const Pose&)>& look)
    : Panel(selection.document(), ShowPart::Settings)
{
    onChange(selection, SelectionPart::CameraKey, this, [this] { refreshInSight(); });
    addShowForm(&Show::settings, settingsFields(), Section::Camera, tr("Filming"));
    addForm(makeCameraKeyForm(selection));
    add(makeLabel(tr("Look from"), "group"));
    add(makeButtonGrid(views, 3));
    add(new ViewList(selection.document(), look));
    add(makeButtonGrid(commands, 2));
}

} // namespace kamuro
