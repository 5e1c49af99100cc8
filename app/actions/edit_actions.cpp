#include "app/actions/edit_actions.h"

#include "widgets/controls/controls.h"

#include "core/base/tr.h"
#include "core/cues/marker_edits.h"
#include "core/document/cue_commands.h"
#include "core/site/camera_edits.h"
#include <algorithm>

namespace kamuro {

EditActions::EditActions(EditorState& state, QWidget* parent)
    : undo(configureAction(state.document.history().createUndoAction(parent, tr("&Undo")), "undo", "undo",
                           {Qt::CTRL | Qt::Key_Z})),
      redo(configureAction(state.document.history().createRedoAction(parent, tr("&Redo")), "redo", "redo",
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      cut(makeAction(parent, "cut", tr("Cu&t"), nullptr, {Qt::CTRL | Qt::Key_X})),
      copy(makeAction(parent, "copy", tr("&Copy"), nullptr, {Qt::CTRL | Qt::Key_C})),
      paste(makeAction(parent, "paste", tr("&Paste at the playhead"), nullptr, {Qt::CTRL | Qt::Key_V})),
      duplicate(makeAction(parent, "duplicate", tr("&Duplicate"), nullptr, {Qt::CTRL | Qt::Key_D})),
      remove(makeAction(parent, "delete", tr("De&lete"), nullptr, {Qt::Key_Delete, Qt::Key_Backspace})),
      selectAll(makeAction(parent, "selectAll", tr("Select &all cues"), nullptr, {Qt::CTRL | Qt::Key_A})),
      addCue(
          makeAction(parent, "addCue", tr("Add a cue at the playhead"), "add", {Qt::CTRL | Qt::Key_Return})),
      countdown(makeAction(parent, "countdown", tr("Count down from 10 to the playhead"))),
      morphingCountdown(
          makeAction(parent, "morphingCountdown", tr("Count down with one figure that morphs"))),
      newSeed(makeAction(parent, "newSeed", tr("New &seed"), "dice", {Qt::CTRL | Qt::Key_R}))
{

    addCue->setIconText(Tr::tr("Cue"));
    whenTriggered(copy, [&state] { state.clipboard.copyCues(); });
    whenTriggered(cut, [&state] { state.clipboard.cutCues(); });
    whenTriggered(paste, [&] { state.clipboard.pasteCues(state.playback.time()); });
    whenTriggered(duplicate, [&state] { duplicateCues(state.selection); });
    whenTriggered(remove, [&state] {
        if (const CameraKey* key = state.selection.cameraKey()) {
            const CameraKeyId id = key->id;
            state.document.cancelDrag();
            state.document.apply(tr("Delete camera key"), withoutCameraKey(state.document.show(), id));
        } else if (const Title* title = state.selection.title()) {
            const TitleId id = title->id;
            state.document.cancelDrag();
            state.document.apply(tr("Delete title"), withoutTitle(state.document.show(), id));
        } else {
            deleteCues(state.selection);
        }
    });
    whenTriggered(selectAll, [&state] { state.selection.selectAll(); });
    whenTriggered(addCue, [&] {
        const double time = state.selection.landingAt(state.playback.time());
        placeCue(state.selection, *state.presetEditor.preset(), middlePosition(state.document.show()), time);
        state.playback.seekIfPaused(time);
    });
    const auto countDown = [&state](CountdownStyle style) {
        // In an empty show, the playhead is moved on to leave room for the whole countdown.
        constexpr double roomy = 15;
        if (state.document.show().cues.isEmpty() && !state.document.show().music.isSet() &&
            state.playback.time() < 10)
            state.playback.seek(roomy);
        placeCountdown(state.selection, state.presetEditor.layer(), state.playback.time(), style);
    };
    whenTriggered(countdown, std::bind_front(countDown, CountdownStyle::Shells));
    whenTriggered(morphingCountdown, std::bind_front(countDown, CountdownStyle::OneFigure));
    whenTriggered(newSeed, [&state] {
        state.selection.working().apply(
            tr("New seed"),
            withEachCue(state.selection.working().show(), state.selection.cues(),
                        [](Cue& cue) { cue.visit([](auto& own) { own.seed = freshSeed(); }); }));
    });
    const auto follow = [actions = *this, &state] { actions.refresh(state); };
    QObject::connect(&state.clipboard, &CueClipboard::changed, undo, follow);
    state.follow({}, SelectionPart::Cues | SelectionPart::CameraKey | SelectionPart::Title, undo, follow);
}

void EditActions::refresh(EditorState& state) const
{
    for (QAction* action : {cut, copy, duplicate, newSeed})
        action->setEnabled(!state.selection.cues().isEmpty());
    remove->setEnabled(!state.selection.cues().isEmpty() || state.selection.cameraKey() != nullptr ||
                       state.selection.title() != nullptr);
    paste->setEnabled(state.clipboard.canPaste());
}

} // namespace kamuro
