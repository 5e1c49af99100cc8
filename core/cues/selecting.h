#pragma once

#include "core/cues/pattern_edits.h"
#include "core/schedule/schedule.h"

namespace kamuro {

enum class Trait : std::uint8_t { Preset, Color, Caliber, Position };

/// The cues that have one value of a trait.
struct CueGroup {
    QString name; ///< As it is shown.
    std::optional<Rgb> color;
    CueSet cues;
    CueSet mixedBlocks; ///< Blocks in which only some cues have the value.
    int fired = 0;      ///< How many cues have the value, counting those inside blocks.
};

/// The groups in display order. Unless `among` is empty, only those cues are grouped.
QList<CueGroup> groupsBy(Trait trait, const Schedule& schedule, const CueSet& among = {});
/// Breaks the mixed blocks of the group with this name, and gives the cues that are then in it.
Placed withGroupFreed(Show show, Trait trait, const QString& name);

} // namespace kamuro
