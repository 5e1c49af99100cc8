#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro::test {

/// One shot of a show with its blocks written out.
struct WrittenShot {
    Shot shot;
    CueSet within; ///< Its own id, and those of the blocks that it is in.
    QSet<PatternId> patterns;
    QStringList colors; ///< The words for those that it shows, sorted.
};

QList<WrittenShot> writtenShotsOf(const Show& show);

/// What an edit is to do with a shot: nothing for one that it names, and else the shot's new time.
using ExpectedTime = std::function<std::optional<double>(const WrittenShot&)>;
/// The first shot of `before` that `after` does not have at its expected time, with its position, preset and
/// colours. Empty if it has all.
QString firstLostShot(const Show& before, const Show& after, const ExpectedTime& expected,
                      double tolerance = 0);
/// For an edit that names no cue.
QString firstLostShot(const Show& before, const Show& after);

} // namespace kamuro::test
