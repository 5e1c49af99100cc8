#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro {

/// Edits of patterns and their blocks.

/// A show after an edit, with the cues that are to be selected.
struct Placed {
    Show show;
    CueSet cues;
};

/// Makes the cues a pattern, and puts one block of it in their place.
Result<Placed> withNewPattern(Show show, const CueSet& cues, const QString& name);
/// Replaces the blocks among `cues` with their cues.
Placed withBlocksBroken(Show show, const CueSet& cues);
/// The show with this pattern in place of the one with its id.
Show withPattern(Show show, const Pattern& pattern);
/// Removes cues from the show and its patterns. A pattern that is left empty is removed, with its blocks.
Show withoutCuesWhere(Show show, const std::function<bool(const Cue&)>& test);
/// The show without a preset, and so without its cues, in patterns too.
Show withoutPreset(Show show, PresetId id);

/// The show without a pattern, and so without its blocks.
Show withoutPattern(Show show, PatternId id);
/// The show's site and these of its patterns, with the patterns and presets that they need, and no more.
Show excerptOf(const Show& show, const QSet<PatternId>& patterns);

/// Adds cues of another show, with the presets, patterns and positions that they need.
Result<Placed> withCuesAdopted(Show show, const Show& source, QList<Cue> cues);

/// Converts cues of `source` for use in `show`, and adds the presets, positions and patterns that they need.
/// If the sites differ, a pattern's positions are matched by name or by their order from left to right.
class CueAdopter {
public:
    CueAdopter(Show& show, const Show& source) : m_show(show), m_source(source) {}

    Result<Cue> adopt(Cue cue);

private:
    Result<Cue> withOwnTarget(Cue cue);
    Result<PatternId> adoptPattern(PatternId id);
    PositionId counterpartOf(PositionId id);
    PositionMap counterpartOf(const PositionMap& destinations);
    void matchSites();

    Show& m_show;
    const Show& m_source;
    QHash<PresetId, PresetId> m_presets;
    QHash<PatternId, PatternId> m_patterns;
    QHash<PositionId, PositionId> m_positions;
};

} // namespace kamuro
