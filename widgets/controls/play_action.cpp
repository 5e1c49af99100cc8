#include "widgets/controls/play_action.h"

#include "core/base/tr.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

namespace kamuro {

QAction* makePlayAction(Playback& playback, const char* name)
{
    auto* action = makeAction(&playback, name, {});
    const auto follow = [action](bool playing) {
        action->setText(playing ? Tr::tr("Pause") : Tr::tr("Play"));
        action->setToolTip(Tr::tr("%1 (Space)").arg(action->text()));
        action->setIcon(theme::icon(playing ? "pause" : "play"));
    };
    follow(playback.playing());
    QObject::connect(&playback, &Playback::playingChanged, action, follow);
    QObject::connect(action, &QAction::triggered, &playback, &Playback::toggle);
    return action;
}

} // namespace kamuro
