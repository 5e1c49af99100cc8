#include "widgets/panels/camera_panel.h"

#include "core/site/camera_edits.h"
#include "widgets/controls/controls.h"

namespace kamuro {

CameraPanel::CameraPanel(Workbench& bench, const QList<QAction*>& views, const QList<QAction*>& commands)
    : Panel(bench)
{
    addShowForm(&Show::settings, settingsFields(), Section::Camera);
    const auto selected = [&bench] {
        return bench.cameraKey() != nullptr ? std::vector{*bench.cameraKey()} : std::vector<CameraKey>();
    };
    m_keyForm =
        addForm(new FieldForm(bench.document(), cameraKeyFields(), Section::Camera,
                              Binding<CameraKey>{selected, std::bind_front(&CameraPanel::editKey, this)}));
    m_keyForm->setHeading(tr("The selected key"));
    add(makeLabel(tr("Look from"), "heading"));
    add(makeButtonGrid(views, 3));
    add(makeButtonGrid(commands, 2));
}

void CameraPanel::editKey(const QString& label, const std::function<Failure(CameraKey&)>& change)
{
    if (bench().cameraKey() == nullptr)
        return;
    CameraKey key = *bench().cameraKey();
    const Failure failure = change(key);
    bench().document().apply(label, failure ? Result<Show>(*failure) : withCameraKey(bench().show(), key));
}

void CameraPanel::refresh()
{
    m_keyForm->setVisible(bench().cameraKey() != nullptr);
    Panel::refresh();
}

} // namespace kamuro
