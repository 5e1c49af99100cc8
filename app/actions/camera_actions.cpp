#include "app/actions/camera_actions.h"

#include "core/render/camera/camera_path.h"
#include "core/render/camera/ready_views.h"
#include "core/site/camera_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/waiting.h"

namespace kamuro {

CameraActions::CameraActions(EditorState& state, CanvasController& controller, QWidget* window)
    : QObject(window),
      setKey(
          whenTriggered(makeAction(this, "setCameraKey", tr("Set a &key from this view"), "key", {Qt::Key_V}),
                        [this] { setKeyHere(); })),
      cut(makeAction(this, "cutToKey", tr("C&ut to the selected key"))),
      direct(makeAction(this, "direct", tr("Let the &director film"), nullptr, {Qt::Key_D})),
      toKeys(whenTriggered(makeAction(this, "directorToKeys", tr("&Turn the director’s work into keys")),
                           [this] { turnIntoKeys(); })),
      fitFraming(whenTriggered(makeAction(this, "fitFrame", tr("&Fit the frame to the show"), "fit"),
                               [this] { fit(); })),
      reset(makeAction(this, "resetCamera", tr("&Reset the camera"))), m_state(state),
      m_controller(controller), m_window(window)
{
    const auto addView = [this](const char* name, const QString& text, const QString& label, ReadyView view) {
        const auto key = static_cast<Qt::Key>(Qt::Key_5 + views.size());
        views.append(whenTriggered(makeAction(this, name, text, nullptr, {Qt::CTRL | key}), [this, view] {
            m_controller.lookFrom(poseOf(view, m_state.document.show().settings));
        }));
        views.last()->setIconText(label);
    };
    addView("viewAudience", tr("Look from the &audience"), tr("Audience"), ReadyView::Audience);
    addView("viewClose", tr("Look from &close by"), tr("Close by"), ReadyView::Close);
    addView("viewWide", tr("Look from far a&way"), tr("Wide"), ReadyView::Wide);
    addView("viewSide", tr("Look from the &side"), tr("Side"), ReadyView::Side);
    addView("viewAir", tr("Look from the a&ir"), tr("Air"), ReadyView::Air);
    setKey->setIconText(tr("Set a key"));
    toKeys->setIconText(tr("Director to keys"));
    fitFraming->setIconText(tr("Fit the frame"));

    cut->setCheckable(true);
    connect(cut, &QAction::triggered, this, [&state](bool cuts) {
        CameraKey key = *state.selection.cameraKey();
        key.cut = cuts;
        state.document.apply(tr("Change camera key"), withCameraKey(state.document.show(), key));
    });
    direct->setCheckable(true);
    connect(direct, &QAction::triggered, this, [&](bool directs) {
        Show next = state.document.show();
        CameraSettings& camera = next.settings.camera;
        camera.mode = directs                 ? CameraMode::Director
                      : camera.keys.isEmpty() ? CameraMode::Fixed
                                              : CameraMode::Keys;
        state.document.apply(tr("Change the camera"), next);
        controller.lookFrom({});
    });
    connect(reset, &QAction::triggered, this, [&] {
        Show next = state.document.show();
        next.settings.camera = {.views = next.settings.camera.views};
        state.document.apply(tr("Reset the camera"), next);
        controller.lookFrom({});
    });
    state.follow(ShowPart::Settings, SelectionPart::CameraKey, this, [this] { follow(); });
}

QList<QAction*> CameraActions::menu() const
{
    return views + QList<QAction*>{nullptr, setKey, cut, nullptr, direct, toKeys, nullptr, fitFraming, reset};
}

void CameraActions::follow()
{
    const ShowSettings& settings = m_state.document.show().settings;
    for (QAction* action : views + QList<QAction*>{setKey, direct, toKeys})
        action->setEnabled(!settings.scene.isPhoto());
    const CameraKey* key = m_state.selection.cameraKey();
    cut->setEnabled(key != nullptr);
    cut->setChecked(key != nullptr && key->cut);
    direct->setChecked(settings.cameraMode() == CameraMode::Director);
    toKeys->setEnabled(direct->isChecked());
    reset->setEnabled(settings.camera != CameraSettings{.views = settings.camera.views});
}

void CameraActions::setKeyHere()
{
    const double time = toMilliseconds(m_state.playback.time());
    if (!m_state.document.apply(tr("Set camera key"),
                                withPoseAt(m_state.document.show(), time, m_controller.shownPose())))
        return;
    if (const CameraKey* key = cameraKeyAt(m_state.document.show(), time))
        m_state.selection.selectCameraKey(key->id);
    m_controller.lookFrom({});
}

void CameraActions::turnIntoKeys()
{
    if (const std::optional<CameraKeys> keys =
            waitFor(m_window, tr("Directing…"), std::bind_front(directedKeys, m_state.document.show())))
        m_state.document.apply(tr("Turn into keys"), withCameraKeys(m_state.document.show(), *keys));
}

void CameraActions::fit()
{
    const std::optional<Framing> framing =
        waitFor(m_window, tr("Fitting the frame…"), std::bind_front(fittedFraming, m_state.document.show()));
    Show next = m_state.document.show();
    next.settings.framing = framing.value_or(next.settings.framing);
    m_state.document.apply(tr("Fit the frame"), next);
}

void CameraActions::lookFrom(const Pose& pose) const
{
    m_controller.lookFrom(pose);
}

} // namespace kamuro
