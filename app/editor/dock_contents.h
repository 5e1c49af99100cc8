#pragma once

#include "app/actions/action_registry.h"
#include "app/editor/docks.h"

namespace kamuro {

class PatternBrowser;
class PresetCommands;
class Studio;
class TimelinePane;

/// The parts of the docks that the menus and the window still need.
struct DockContents {
    PresetCommands* presets = nullptr;
    TimelinePane* timeline = nullptr;
    PatternBrowser* patterns = nullptr;
};

/// Makes every dock's widget, and connects the signals by which one dock raises another.
DockContents fillDocks(Docks& docks, EditorState& state, ActionRegistry& actions,
                       CanvasController& controller, Studio& studio);

} // namespace kamuro
