#pragma once

#include "core/model/flipping.h"

/// Tools for a selection. Each takes some cues of a show, and gives those that stand in their place:
/// the same ones changed, and perhaps new ones.
namespace kamuro {

/// The cues, and their flipped twins where they have none yet.
QList<Cue> mirrored(const Show& show, const QList<Cue>& cues);
/// Angles at equal steps over `degrees`, from left to right and then in order of time. Negative leans inward.
QList<Cue> fanned(const Show& show, QList<Cue> cues, double degrees);

/// The cue and copies of it, `shots` in all, fanned out from its position around its own angle.
QList<Cue> fanOf(const Show& show, const Cue& cue, int shots, double degrees);

enum class Sweep : std::uint8_t { Rightward, Leftward, Outward, Inward };
/// One after another across the positions, `step` seconds apart, from the time of the first. Cues
/// that share a position are dealt out across all; a single cue is copied to each. From one position of a
/// structure or a row, they keep to that.
QList<Cue> chased(const Show& show, QList<Cue> cues, Sweep sweep, double step);

/// At equal steps from the first to the last. Cues that fire together stay together, unless all do:
/// then they spread over `seconds`, from left to right.
QList<Cue> spreadInTime(const Show& show, QList<Cue> cues, double seconds);
Result<QList<Cue>> snappedToBeats(const Show& show, QList<Cue> cues);

enum class Repeat : std::uint8_t { EachBeat, EachBar };
/// The cues and `times` copies, as far as the beats go. Each copy keeps its place between its beats.
Result<QList<Cue>> repeated(const Show& show, const QList<Cue>& cues, Repeat repeat, int times);

} // namespace kamuro
