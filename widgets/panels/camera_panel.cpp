#include "widgets/panels/camera_panel.h"

#include "core/site/camera_edits.h"
#include "widgets/controls/controls.h"

namespace kamuro {

CameraPanel::CameraPanel(Selection& selection, const QList<QAction*>& views, const QList<QAction*>& commands)
    : Panel(selection.document(), ShowPart::Settings), m_selection(selection)
{
    onChange(selection, Selection::Part::CameraKey, this, [this] { refreshInSight(); });
    addShowForm(&Show::settings, settingsFields(), Section::Camera, tr("Filming"));
    const auto selected = [&selection] {
        return selection.cameraKey() != nullptr ? std::vector{*selection.cameraKey()}
                                                : std::vector<CameraKey>();
    };
    m_keyForm =
        addForm(new FieldForm(selection.document(), cameraKeyFields(), Section::Camera,
                              Binding<CameraKey>{selected, std::bind_front(&CameraPanel::editKey, this)}));
    m_keyForm->setHeading(tr("The selected key"));
    add(makeLabel(tr("Look from"), "heading"));
    add(makeButtonGrid(views, 3));
    add(makeButtonGrid(commands, 2));
}

void CameraPanel::editKey(const QString& label, const std::function<Result<>(CameraKey&)>& change)
{
    if (m_selection.cameraKey() == nullptr)
        return;
    CameraKey key = *m_selection.cameraKey();
    const Result<> result = change(key);
    document().apply(label, result ? withCameraKey(document().show(), key) : Result<Show>(result.error()));
}

void CameraPanel::refresh()
{
    m_keyForm->setVisible(m_selection.cameraKey() != nullptr);
    Panel::refresh();
}

} // namespace kamuro
