#include "app/actions/edit_actions.h"

#include "widgets/controls/controls.h"

#include "core/site/camera_edits.h"
#include <algorithm>

namespace kamuro {

EditActions::EditActions(Workbench& bench, Playback& playback, QWidget* parent)
    : undo(dressAction(bench.document().history().createUndoAction(parent, tr("&Undo")), "undo", "undo",
                       {Qt::CTRL | Qt::Key_Z})),
      redo(dressAction(bench.document().history().createRedoAction(parent, tr("&Redo")), "redo", "redo",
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
      newSeed(makeAction(parent, "newSeed", tr("New &seed"), "dice", {Qt::CTRL | Qt::Key_R}))
{
    const auto on = [&bench](QAction* action, const std::function<void()>& work) {
        QObject::connect(action, &QAction::triggered, &bench, work);
    };
    on(copy, [&bench] { bench.copyCues(); });
    on(cut, [&bench] { bench.cutCues(); });
    on(paste, [&] { bench.pasteCues(playback.time()); });
    on(duplicate, [&bench] { bench.duplicateCues(); });
    on(remove, [&bench] {
        if (const CameraKey* key = bench.cameraKey()) {
            const CameraKeyId id = key->id;
            bench.document().cancelDrag();
            bench.document().apply(tr("Delete camera key"), withoutCameraKey(bench.show(), id));
        } else {
            bench.deleteCues();
        }
    });
    on(selectAll, [&bench] { bench.selectAll(); });
    on(addCue, [&] {
        const double time = bench.landingAt(playback.time());
        bench.placeCue(middlePosition(bench.show()), time);
        playback.restAt(time);
    });
    on(countdown, [&] {
        // An empty show has nothing that an earlier zero could be meant for.
        constexpr double roomy = 15;
        if (bench.show().cues.isEmpty() && !bench.show().music.isSet() && playback.time() < 10)
            playback.seek(roomy);
        bench.placeCountdown(playback.time());
    });
    on(newSeed, [&bench] {
        bench.applyToCues(tr("New seed"), withEachCue(bench.working().show(), bench.cues(), [](Cue& cue) {
                              cue.visit([](auto& own) { own.seed = freshSeed(); });
                          }));
    });
    const auto follow = [actions = *this, &bench] { actions.refresh(bench); };
    QObject::connect(&bench, &Workbench::changed, undo, follow);

    follow();
}

void EditActions::refresh(Workbench& bench) const
{
    for (QAction* action : {cut, copy, duplicate, newSeed})
        action->setEnabled(!bench.cues().isEmpty());
    remove->setEnabled(!bench.cues().isEmpty() || bench.cameraKey() != nullptr);
    paste->setEnabled(bench.canPaste());
}

} // namespace kamuro
