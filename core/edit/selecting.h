#pragma once

#include "core/edit/cue_edits.h"
#include "core/model/color_words.h"
#include "core/sim/schedule.h"

namespace kamuro {

enum class Trait : std::uint8_t { Preset, Color, Caliber, Position };

/// The cues that have one value of a trait. A block is among them if one of its cues has it.
struct CueGroup {
    QString name; ///< As it is shown.
    std::optional<Rgb> color;
    CueSet cues;
    int fired = 0; ///< How many cues have the value, with blocks written out.
};

/// In the order in which people would look for them. Unless `among` is empty, only those cues are sorted.
QList<CueGroup> groupsBy(Trait trait, const Schedule& schedule, const CueSet& among = {});

} // namespace kamuro
