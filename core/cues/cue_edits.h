#pragma once

#include "core/model/show/show.h"

#include <QSet>

/// Edits of cues. Each takes a show and gives the show after it.
namespace kamuro {

using CueSet = QSet<CueId>;

/// What "New show" starts from: five positions and an empty sky.
Show emptyShow();
/// A shot with a seed of its own.
Shot newShot(PresetId preset, PositionId position, double time);
int freshSeed();

Show withEachCue(Show show, const CueSet& cues, const std::function<void(Cue&)>& edit);
/// The same for the shots among them.
Show withEachShot(Show show, const CueSet& cues, const std::function<void(Shot&)>& edit);
Show withoutCues(Show show, const CueSet& cues);
/// The show with `cues` replacing the cues of the same ids, and the rest added. None of them counts as part
/// of a draft afterwards.
Show withCues(Show show, const QList<Cue>& cues);
/// The show with the cues firing `preset`, which is added if the show does not have it.
Result<Show> withCuesFiring(const Show& show, const CueSet& cues, const Preset& preset);

QList<Cue> cuesIn(const Show& show, const CueSet& cues);
CueSet cuesWhere(const Show& show, const std::function<bool(const Cue&)>& test);
CueSet idsOf(const QList<Cue>& cues);

/// The cues moved together by `seconds`, or by as much as keeps them all within a show's time.
QList<Cue> shifted(QList<Cue> cues, double seconds);
/// Copies of the cues that look the same, but have new ids and no address.
QList<Cue> copiesOf(QList<Cue> cues);
Shot copyOf(Shot shot);

/// The position nearest the centre; none if the show has none.
PositionId middlePosition(const Show& show);
/// The show's position of that id or name, which is added if there is none.
PositionId adoptPosition(Show& show, const Position& position);
/// Whether a preset placed in the sky stands upright under that point, at its own height.
bool standsUpright(const Preset& preset);
/// The show with a shot, of a preset that it has, breaking at `target`. It is fired from the nearest
/// position, or from a new one where that would have to lean too far.
Show withShotAimed(Show show, Shot shot, Vec3 target);

} // namespace kamuro
