#pragma once

#include "core/compose/compose.h"
#include "core/schedule/schedule.h"

namespace kamuro {

/// Adds the cues of a draft to a show. It keeps them inside the draft's time range, out of the music's rests,
/// and from overlapping the cues that are kept.
class DraftWriter {
public:
    /// Takes out what the draft replaces.
    DraftWriter(Show show, const ComposeOptions& options);

    Show& show() { return m_show; }
    /// Whether any of the stretch is in the draft's range.
    bool reaches(Range seconds) const { return seconds.max >= m_range.min && seconds.min < m_range.max; }
    /// Adds the pattern under a free name, and gives its id.
    PatternId add(Pattern pattern);
    /// Adds a block or a shot within the `allowed` time ranges. If only some shots of a block fit, those are
    /// added singly.
    void place(Cue cue, const QList<Range>& allowed);
    /// Like place(), but ignores rests and overlaps.
    void placeAlways(Cue cue);
    /// Adds a cue if it fits, and keeps cues that are placed later from overlapping it.
    void feature(const Cue& cue);
    void mark(const Marker& marker);
    /// What a block would fire, as new cues.
    QList<Shot> shotsOf(const Block& block);
    /// All that the draft fires so far.
    const QList<Shot>& fired() const { return m_fired; }
    /// The show, with unused draft patterns removed. Fails if nothing was added, unless it is of one section,
    /// which may be a blackout.
    Result<Show> finished();

private:
    bool isCovering(const Shot& fired) const;
    void put(Cue cue, const std::function<bool(const Shot&)>& fits);

    Show m_show;
    Range m_range;
    Show m_kept; ///< The cues that new ones must not overlap.
    Schedule m_keptTimes;
    CueResolver m_resolver;
    bool m_isOneSection;
    QString m_set; ///< Another take of an alternative stays in its set.
    QList<Shot> m_fired;
};

} // namespace kamuro
