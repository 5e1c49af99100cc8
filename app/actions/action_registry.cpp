#include "app/actions/action_registry.h"

namespace kamuro {

ActionRegistry::ActionRegistry(EditorState& state, CanvasController& controller, Canvas& canvas,
                               QWidget* window)
    : files(state, window), recovery(state.document, state.notifier, state.recoveryFolder(), files, window),
      exports(state, window), presenting(state, files, window), edit(state, window),
      layers(state.presetEditor, window), play(state, window), arrange(state, window),
      patterns(state, window), revisions(state, window), music(state, window), compose(state, window),
      tapIn(state, window), camera(state, controller, window), site(state.site, canvas, window),
      sets(state, window), titles(state, window)
{
    QObject::connect(&controller, &CanvasController::viewChanged, &exports,
                     [this, &controller](CanvasController::View view) {
                         exports.setPresetInView(view == CanvasController::View::Preset ? &controller.loop()
                                                                                        : nullptr);
                     });
    QObject::connect(&presenting, &Presenting::running, &controller, &CanvasController::setResting);
}

} // namespace kamuro
