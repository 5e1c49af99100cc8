#pragma once

#include "core/base/rng.h"
#include "core/sound/recording.h"
#include "tests/support/editing_state.h"
#include "tests/support/written_out.h"

namespace kamuro::test {

/// An editing command with its arguments chosen, and the cues that it names.
struct EditingCommand {
    const char* name = nullptr;
    std::function<void()> run;
    ExpectedTime expected;
    double tolerance = 0; ///< Seconds, where the command rounds times again.
};

/// A show on an uneven site with structures, whose blocks are nested, mirrored, shifted and coloured, and
/// whose songs are of this recording and have uneven beats.
Show showToEdit(const Recording& recording, Rng rng);
/// Each command that the editor has, for the present show and selection.
std::vector<EditingCommand> editingCommandsOf(EditingState& state, const RecordingRef& recording, Rng rng);

} // namespace kamuro::test
