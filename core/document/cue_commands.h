#pragma once

#include "core/cues/countdown.h"
#include "core/cues/pattern_edits.h"
#include "core/document/selection.h"

namespace kamuro {

// The commands on cues. Each is one undo step. Those that add cues select them.

/// These add a cue that fires `preset`, and add the preset to the show if it is missing.
void placeCue(Selection& selection, const Preset& preset, PositionId position, double time);
void placeCueAt(Selection& selection, const Preset& preset, Vec3 target, double time);
/// Adds a block of a pattern of `source`, which may be this show.
void placeBlock(Selection& selection, const Show& source, PatternId pattern, double time);
/// The digits look like those of `layer`.
void placeCountdown(Selection& selection, const Layer& layer, double end, CountdownStyle style);
/// Puts `cues` in place of those with their ids, adds the others, and selects them all.
bool putCues(Selection& selection, const QString& label, const Result<QList<Cue>>& cues);
bool placeCues(Selection& selection, const QString& label, const Result<Placed>& placed);
/// The copies are placed after the selection: whole bars later if it has a block, or else after a second.
void duplicateCues(Selection& selection);

void editCues(Selection& selection, const QString& label, const std::function<Result<>(Cue&)>& edit);
/// Like putCues() for the selection, but consecutive nudges of one selection are one undo step.
void nudgeCues(Selection& selection, const QList<Cue>& moved);
/// Cancels any drag first, since the drag would restore the cues.
void deleteCues(Selection& selection);

/// Makes the selected cues fire a preset of the show or of a library, which becomes current.
void changePreset(Selection& selection, const PresetRef& preset);
/// The selected cues that fire a preset.
CueSet selectedUses(const Selection& selection, PresetId preset);
/// Gives selectedUses() their own copy of the preset, which becomes current. If there are none, it only makes
/// the copy.
void makeUnique(Selection& selection, const Preset& preset);

} // namespace kamuro
