#pragma once

#include "core/compose/compose.h"
#include "core/schedule/schedule.h"

namespace kamuro {

/// A show into which a draft is being written. It keeps the draft's cues inside their range, out of the
/// rests, and away from the cues that stay.
class DraftWriter {
public:
    /// Takes out what the draft replaces.
    DraftWriter(Show show, const ComposeOptions& options);

    Show& show() { return m_show; }
    /// Adds the pattern under a free name, and gives its id.
    PatternId add(Pattern pattern);
    /// Adds a block or a cue. Of a block that does not fit whole, those cues are added that do. `allowed` are
    /// the stretches of time that it may use.
    void place(Cue cue, const QList<Range>& allowed);
    /// The same, whatever stands in its way.
    void placeAlways(Cue cue);
    /// Adds a cue that nothing may cover, if it fits.
    void feature(const Cue& cue);
    void mark(const QString& name, double time);
    /// Without the patterns of drafts that nothing uses. It fails if nothing was added.
    Result<Show> finished();

private:
    bool isCovering(const Shot& fired) const;
    void put(Cue cue, const std::function<bool(const Shot&)>& fits);

    Show m_show;
    Range m_range;
    Show m_kept; ///< The cues that are to be left in the clear.
    Schedule m_keptTimes;
    CueResolver m_resolver;
    qsizetype m_cuesBefore = 0;
};

} // namespace kamuro
