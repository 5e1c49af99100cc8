#pragma once

#include "widgets/canvas/camera_tool.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/cue_tool.h"
#include "widgets/canvas/look_tool.h"
#include "widgets/canvas/photo_tool.h"
#include "widgets/canvas/preset_tool.h"

namespace kamuro {

/// Decides what the canvas shows: the show at the playhead, or the current preset alone on a loop.
/// It changes view by itself only to keep what someone has just done in sight.
class CanvasController : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Show, Preset };

    CanvasController(Selection& selection, PresetEditor& presetEditor, Playback& showPlayback,
                     Canvas& canvas);

    View view() const { return m_view; }
    void setView(View view);
    /// The pose of the Show view. A view that has none, or is zoomed or panned, is converted to a pose
    /// without lens shift.
    Pose shownPose() const;
    /// Views the show from `pose` or, without one, through the show's camera again.
    void lookFrom(const std::optional<Pose>& pose);
    /// While it is checked, the pointer looks around. Over a photo it moves the fixed camera.
    QAction* cameraAction() const { return m_moveCamera; }
    /// While it is checked, the pointer moves the photo.
    QAction* photoAction() const { return m_movePhoto; }
    /// Stops both views while a show is presented, to leave the CPU to the presentation.
    void setResting(bool resting);

    /// Gives the pointer to a tool that edits the current layer's shape, and holds the sky still at that
    /// layer's bloom. The view shows at least `area`, if there is one. A null tool ends this.
    void useShapeTool(CanvasTool* tool, const std::function<Framing()>& area = {});

    PresetTool& presetTool() { return m_presetTool; }
    Playback& loop() { return m_loop; }
    /// The playback of the present view.
    Playback& playback() { return m_view == View::Show ? m_showPlayback : m_loop; }

signals:
    void viewChanged(kamuro::CanvasController::View view);

private:
    void showTheShow();
    void followPreset();
    void chooseShowTool();
    void showPreset(bool refit);
    void revealEdit();
    /// Seeks to the current figure if its layer shows another.
    void revealFigure();
    void followShow();

    Selection& m_selection;
    PresetEditor& m_presetEditor;
    Playback& m_showPlayback;
    Canvas& m_canvas;
    Playback m_loop;
    CueTool m_cueTool;
    PresetTool m_presetTool;
    CameraTool m_cameraTool;
    LookTool m_lookTool;
    PhotoTool m_photoTool;
    QAction* m_moveCamera;
    QAction* m_movePhoto;
    CanvasTool* m_shapeTool = nullptr;
    std::function<Framing()> m_shapeArea;
    View m_view = View::Show;
    Viewpoint m_showViewpoint;
    LayerId m_figure;
    bool m_isOverPhoto = false;
    bool m_wasSoloing = false;
    bool m_loopWasPlaying = false;
};

} // namespace kamuro
