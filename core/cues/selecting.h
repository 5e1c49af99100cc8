#pragma once

#include "core/cues/pattern_edits.h"
#include "core/schedule/schedule.h"
#include <QMap>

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
/// A search for cues. A cue must meet all its terms.
struct CueQuery {
    /// Each must begin a word of the cue's preset, colour, calibre or position, or after a minus sign must
    /// not.
    QString words;
    /// The cue must have one of the named values of each trait that has any.
    QMap<Trait, QSet<QString>> values;
};

CueGroup cuesMatching(const CueQuery& query, const Schedule& schedule);
/// Breaks the blocks in which only some cues match, and gives the cues that then match.
Placed withMatchesFreed(Show show, const CueQuery& query);

} // namespace kamuro
