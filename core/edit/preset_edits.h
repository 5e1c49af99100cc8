#pragma once

#include "core/edit/cue_edits.h"

/// Edits of the presets that a show holds.
namespace kamuro {

/// The show with this preset in place of the one with its id, or else added under a free name.
Result<Show> withPreset(Show show, Preset preset);
/// The show's own preset if it has this one or its twin; else a copy that it could take.
PresetRef counterpartIn(const Show& show, const PresetRef& preset);
/// The show without a preset, and so without its cues, in patterns too.
Show withoutPreset(Show show, PresetId id);
/// The show with the cues firing `preset`, which is added if the show does not have it.
Result<Show> withCuesFiring(const Show& show, const CueSet& cues, const Preset& preset);

/// What "New preset" starts from: one sphere, with everything else automatic.
Preset plainShell(const QString& name);

} // namespace kamuro
