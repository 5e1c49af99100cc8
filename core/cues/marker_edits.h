#pragma once

#include "core/schedule/schedule.h"

namespace kamuro {

Show withNewMarker(Show show, double time);
/// Adds the markers, but none that the show has already. One without a name gets a number.
Show withMarkersAdded(Show show, const QList<Marker>& markers);
/// The show with this marker in place of the one with its id. Its cues move with it.
Show withMarker(Show show, const Marker& marker);
Show withoutMarker(Show show, MarkerId id);
/// The time of the next cue or marker after `time`, or before it.
std::optional<double> nextStop(const Show& show, const Schedule& schedule, double time, bool forward);

/// The show with this title in place of the one with its id, or else added.
Show withTitle(Show show, const Title& title);
Show withoutTitle(Show show, TitleId id);

} // namespace kamuro
