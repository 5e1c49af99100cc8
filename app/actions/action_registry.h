#pragma once

#include "app/actions/arrange_actions.h"
#include "app/actions/camera_actions.h"
#include "app/actions/compose_action.h"
#include "app/actions/edit_actions.h"
#include "app/actions/exports.h"
#include "app/actions/music_actions.h"
#include "app/actions/pattern_actions.h"
#include "app/actions/play_actions.h"
#include "app/actions/presenting.h"
#include "app/actions/recovery.h"
#include "app/actions/revision_actions.h"
#include "app/actions/set_actions.h"
#include "app/actions/show_files.h"
#include "app/actions/site_actions.h"
#include "app/actions/tap_in.h"
#include "app/actions/title_actions.h"
#include "widgets/layers/layer_actions.h"

namespace kamuro {

/// The actions of one window, grouped by subject, for all its menus, bars and panels. Each group updates its
/// own enabled and checked states, and depends on no other group but `files`.
struct ActionRegistry {
    ActionRegistry(EditorState& state, CanvasController& controller, Canvas& canvas, QWidget* window);

    ShowFiles files;
    Recovery recovery;
    Exports exports;
    Presenting presenting;
    EditActions edit;
    LayerActions layers;
    PlayActions play;
    ArrangeActions arrange;
    PatternActions patterns;
    RevisionActions revisions;
    MusicActions music;
    ComposeAction compose;
    TapIn tapIn;
    CameraActions camera;
    SiteActions site;
    SetActions sets;
    TitleActions titles;
};

} // namespace kamuro
