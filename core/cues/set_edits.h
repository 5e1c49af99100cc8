#pragma once

#include "core/cues/pattern_edits.h"

namespace kamuro {

/// Edits of the sets of cues.

/// `after`, with a set for each name that a cue has got, and without those whose last cue has gone. It
/// fails if the edit changes what a locked set fires.
Result<Show> withSetsKept(const Show& before, Show after);

Show withSet(Show show, const NamedSet& set);
/// The set is no longer muted, and no set is soloed. If it is an alternative, the others of its section are
/// muted.
Show withSetChosen(Show show, const QString& name);
/// These sets fire, with the cues that are in none. It fails for a name that the show does not have.
Result<Show> withOnlySets(Show show, const QStringList& names);

/// Puts the cues from the marker to the next into an alternative that is muted, and copies of them with
/// new seeds into another.
Result<Placed> withAlternativeOf(Show show, const Marker& marker);

} // namespace kamuro
