#pragma once

#include "core/document/cue_clipboard.h"
#include "core/document/cue_commands.h"
#include "core/document/preset_editor.h"
#include "core/document/site_selection.h"

namespace kamuro::test {

/// What it takes to edit a document without a window, a library or sound.
struct EditingState {
    EditingState(Document& edited, const PresetRef& first) : document(edited), presetEditor(selection, first)
    {
    }

    Document& document;
    Selection selection{document};
    SiteSelection site{document};
    PresetEditor presetEditor;
    CueClipboard clipboard{selection};
};

} // namespace kamuro::test
