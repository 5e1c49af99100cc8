#pragma once

#include "core/model/show/show.h"
#include "core/schedule/block_router.h"

/// Tools for a selection. Each takes some cues of a show and returns their replacements: the same cues
/// changed, and perhaps new ones.
namespace kamuro {

/// The cues swapped from side to side, with their angles.
QList<Cue> flipped(const Show& show, QList<Cue> cues);
/// The block with its cues moved `places` positions to the right.
Block shiftedAcross(BlockRouter& router, Block block, int places);
/// The cues, plus a flipped copy of each that has none yet.
QList<Cue> mirrored(const Show& show, const QList<Cue>& cues);

/// At equal steps from the first to the last. Cues that fire together stay together, unless all do:
/// then they spread over `seconds`, from left to right.
QList<Cue> spreadInTime(const Show& show, QList<Cue> cues, double seconds);
Result<QList<Cue>> snappedToBeats(const Show& show, QList<Cue> cues);

enum class Repeat : std::uint8_t { EachBeat, EachBar };
/// The cues and `times` copies, as far as the beats go. Each copy keeps its place between its beats.
Result<QList<Cue>> repeated(const Show& show, const QList<Cue>& cues, Repeat repeat, int times);

} // namespace kamuro
