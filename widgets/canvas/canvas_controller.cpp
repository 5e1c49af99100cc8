#include "widgets/canvas/canvas_controller.h"

#include "core/presets/layer_edits.h"
#include "core/render/thumbnail.h"
#include "core/schedule/framing.h"
#include "widgets/controls/controls.h"

#include "core/presets/layer_times.h"
#include "core/render/camera/camera_path.h"
#include <QActionGroup>
#include <algorithm>

namespace kamuro {

CanvasController::CanvasController(Selection& selection, PresetEditor& presetEditor, Playback& showPlayback,
                                   Canvas& canvas)
    : m_selection(selection), m_presetEditor(presetEditor), m_showPlayback(showPlayback), m_canvas(canvas),
      m_cueTool(selection, presetEditor, showPlayback), m_presetTool(presetEditor),
      m_cameraTool(selection.document()),
      m_lookTool(selection.document(), canvas, [this] { return shownPose(); }),
      m_photoTool(selection.document()),
      m_moveCamera(makeAction(this, "moveCamera", tr("Look ar&ound"), "orbit", {Qt::Key_C})),
      m_movePhoto(makeAction(this, "movePhoto", tr("Move the photo")))
{
    m_loop.setLooping(true);
    m_movePhoto->setEnabled(false);
    auto* showTools = new QActionGroup(this);
    showTools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (QAction* tool : {m_moveCamera, m_movePhoto}) {
        showTools->addAction(tool)->setCheckable(true);
        connect(tool, &QAction::toggled, this, [this](bool moving) {
            if (moving)
                setView(View::Show);
            chooseShowTool();
        });
    }
    canvas.setTool(&m_cueTool);
    connect(m_presetTool.recordAction(), &QAction::triggered, this, [this] {
        setView(View::Preset);
        m_canvas.update();
    });
    connect(&selection.document(), &Document::changed, this, [this](ShowParts parts) {
        if (m_view == View::Show)
            showTheShow();
        else if (parts.testFlag(ShowPart::Settings))
            followPreset();
    });
    connect(&selection, &Selection::changed, &canvas, qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::presetDropped, &presetEditor, &PresetEditor::choosePreset);
    connect(&presetEditor, &PresetEditor::changed, this, &CanvasController::followPreset);
    connect(&presetEditor, &PresetEditor::presetEdited, this, &CanvasController::revealEdit);
    connect(&selection, &Selection::cuesPlaced, this, [this] { setView(View::Show); });
    connect(&selection.document(), &Document::dragEnded, this, [this] {
        if (m_view == View::Preset)
            showPreset(true);
    });
    connect(&selection.document(), &Document::replaced, this, [this] {
        setView(View::Show);
        m_canvas.setViewpoint({});
    });
    connect(&showPlayback, &Playback::moved, this, &CanvasController::followShow);
    connect(&showPlayback, &Playback::playingChanged, &canvas, qOverload<>(&QWidget::update));
    connect(&m_loop, &Playback::moved, this, [this](double time) {
        if (m_view == View::Preset)
            m_canvas.setTime(time);
    });
    showTheShow();
}

void CanvasController::chooseShowTool()
{
    if (m_movePhoto->isChecked()) {
        m_canvas.setViewpoint({});
        m_canvas.setTool(&m_photoTool);
    } else if (!m_moveCamera->isChecked()) {
        m_canvas.setTool(&m_cueTool);
    } else if (m_isOverPhoto) {
        m_canvas.setViewpoint({});
        m_canvas.setTool(&m_cameraTool);
    } else {
        m_canvas.setTool(&m_lookTool);
    }
}

Pose CanvasController::shownPose() const
{
    const Viewpoint& viewpoint = m_view == View::Show ? m_canvas.viewpoint() : m_showViewpoint;
    CameraPath cameraPath;
    cameraPath.follow(m_selection.document().schedule(), m_canvas.size(), viewpoint);
    const std::optional<Pose> pose = cameraPath.poseAt(m_showPlayback.time());
    if (pose && viewpoint.zoom == 1 && viewpoint.pan.isNull())
        return *pose;
    return cameraPath.cameraAt(m_showPlayback.time())
        .poseFor(outlineIn(m_canvas.size(), m_selection.document().show().settings.aspect, viewpoint));
}

void CanvasController::lookFrom(const std::optional<Pose>& pose)
{
    setView(View::Show);
    m_canvas.setViewpoint({.pose = pose});
    if (pose)
        m_moveCamera->setChecked(true);
}

void CanvasController::setView(View view)
{
    if (view == m_view)
        return;
    m_view = view;
    m_shapeTool = nullptr;
    if (view == View::Preset) {
        m_moveCamera->setChecked(false);
        m_movePhoto->setChecked(false);
        m_showPlayback.setPlaying(false);
        m_showViewpoint = m_canvas.viewpoint();
        m_canvas.setTool(&m_presetTool);
        m_canvas.setViewpoint({});
        showPreset(true);
        m_loop.seek(0);
    } else {
        m_canvas.setTool(&m_cueTool);
        m_canvas.setViewpoint(m_showViewpoint);
        m_canvas.setTime(m_showPlayback.time());
        showTheShow();
    }
    m_loop.setPlaying(view == View::Preset);
    emit viewChanged(view);
}

void CanvasController::useShapeTool(CanvasTool* tool, const std::function<Framing()>& area)
{
    if (tool == m_shapeTool)
        return;
    m_shapeTool = tool;
    m_shapeArea = area;
    if (m_view != View::Preset)
        return;
    m_canvas.setTool(tool != nullptr ? tool : &m_presetTool);
    m_canvas.setViewpoint({});
    m_loop.setPlaying(tool == nullptr);
    showPreset(true);
}

void CanvasController::setResting(bool resting)
{
    if (resting)
        m_loopWasPlaying = m_loop.playing();
    m_showPlayback.setPlaying(false);
    m_loop.setPlaying(!resting && m_loopWasPlaying && m_view == View::Preset);
}

void CanvasController::followShow()
{
    setView(View::Show);
    m_canvas.setTime(m_showPlayback.time(), !m_showPlayback.playing());
}

void CanvasController::showTheShow()
{
    const Document& document = m_selection.document();
    if (const bool isOverPhoto = document.show().settings.scene.isPhoto(); isOverPhoto != m_isOverPhoto) {
        m_isOverPhoto = isOverPhoto;
        m_moveCamera->setChecked(false);
        m_movePhoto->setChecked(false);
        m_movePhoto->setEnabled(isOverPhoto);
        m_moveCamera->setText(isOverPhoto ? tr("Line the camera up with the ph&oto") : tr("Look ar&ound"));
        m_canvas.setViewpoint({});
    }
    m_canvas.setShow(document.snapshot());
    m_canvas.update();
}

void CanvasController::followPreset()
{
    m_canvas.update();
    const bool soloBegins = m_presetEditor.soloing() && !m_wasSoloing;
    m_wasSoloing = m_presetEditor.soloing();
    if (soloBegins)
        setView(View::Preset);
    if (m_view == View::Show)
        return;
    const bool another = m_canvas.shown()->presets.first()->id != m_presetEditor.preset()->id;
    // The framing stays fixed while a size is dragged, or nothing would seem to grow.
    showPreset(!m_selection.document().dragging());
    if (another) {
        m_canvas.setViewpoint({});
        m_loop.seek(m_loop.playing() ? 0 : thumbnailTime(*m_presetEditor.preset()));
    } else if (m_figure != m_presetEditor.layer().id) {
        revealFigure();
    }
    m_figure = m_presetEditor.layer().id;
}

void CanvasController::showPreset(bool refit)
{
    const PresetRef preset = m_presetEditor.preset();
    Show solo = soloShow(preset, 1, m_selection.document().show().settings);
    if (!refit)
        solo.settings.framing = m_canvas.shown()->settings.framing;
    else if (m_shapeTool != nullptr && m_shapeArea)
        solo.settings.framing = m_shapeArea();
    // The loop starts with the last of the shell's rise, or all of it where a mine leaves with the shell.
    const ScheduledCue scheduled = firstCueOf(solo);
    m_loop.setRange({-std::min(scheduled.extent.mineSeconds > 0 ? HUGE_VAL : 0.8, scheduled.launch.liftTime),
                     scheduled.extent.seconds});
    if (m_shapeTool != nullptr && !m_loop.playing())
        m_loop.seek(spanOf(*preset, m_presetEditor.layer().id).formed);
    // A layer that was hidden may be past the limits.
    if (const Result<PresetRef> alone =
            m_presetEditor.soloing() ? checkedPreset(soloed(*preset, m_presetEditor.layer().id)) : preset)
        solo.presets = {*alone};
    m_canvas.setShow(std::make_shared<const Show>(std::move(solo)));
}

void CanvasController::revealEdit()
{
    const PresetRef preset = m_presetEditor.preset();
    const double burn = extentOf(*preset).burn;
    const auto isOpen = [&](double age) { return age > 0.1 * thumbnailTime(*preset) && age < 0.85 * burn; };
    if (m_view == View::Show) {
        const double time = m_showPlayback.time();
        if (std::ranges::any_of(m_selection.document().schedule().during(time, time),
                                [&](const ScheduledCue* scheduled) {
                                    return scheduled->design == preset && isOpen(time - scheduled->time);
                                }))
            return;
        setView(View::Preset);
    }
    if (m_loop.playing() && !isOpen(m_loop.time()))
        m_loop.seek(0.4 * thumbnailTime(*preset));
    revealFigure();
}

void CanvasController::revealFigure()
{
    if (m_presetEditor.wholeLayer().morphs.empty())
        return;
    const FigureSpan span = spanOf(*m_presetEditor.preset(), m_presetEditor.layer().id);
    if (m_loop.time() < span.start || m_loop.time() > span.released)
        m_loop.seek(m_loop.playing() ? span.start : span.formed);
}

} // namespace kamuro
