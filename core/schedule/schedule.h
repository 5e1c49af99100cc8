#pragma once

#include "core/schedule/cue_resolver.h"
#include "core/schedule/extent.h"
#include "core/sim/shell.h"

#include <QHash>

#include <set>
#include <vector>

namespace kamuro {

/// A cue with all that it refers to looked up. Times are seconds of the show.
struct ScheduledCue {
    CueId cue; ///< The show's cue: this shot, or the block that fires it.
    PositionId position;
    PresetRef preset; ///< In the cue's colours.
    Launch launch;
    Extent extent;
    Vec3 origin; ///< The place of its position.
    double time = 0;
    double ignition = 0;
    PresetRef design; ///< The preset before the cue's colours are applied.
    int part = 0;     ///< Its index among the shots of its block.

    bool isLitEarly() const { return toMilliseconds(ignition) < 0; }
    double start() const { return time - launch.liftTime; }
    double end() const { return time + extent.seconds; }
};

/// A block with its times resolved to seconds of the show.
struct ScheduledBlock {
    PatternId pattern;
    Range seconds; ///< From its first burst to its last.
    Rgb color;
    Times times; ///< The time of each of its shots.
};

/// The rise or the burst of one tube of a shot: the unit that is simulated, cached and drawn.
struct ShotPart {
    const ScheduledCue* scheduled = nullptr;
    Launch launch;
    Part part = Part::Burst;
    double time = 0; ///< The time of its tube's effect.

    /// Parts with one key have the same flight and the same smoke, wherever and whenever they are fired.
    using Key = std::tuple<PresetRef, Launch, Part>;
    Key key() const { return {scheduled->preset, launch, part}; }
    struct KeyHash {
        std::size_t operator()(const Key& key) const
        {
            const auto& [itsPreset, itsLaunch, itsPart] = key;
            return qHashMulti(0, itsPreset.get(), itsLaunch.seed, itsLaunch.angle, static_cast<int>(itsPart));
        }
    };
    double start() const { return part == Part::Rise ? time - launch.liftTime : time; }
};

/// The shot parts of these shots that give light at some moment from `from` to `to`. In an overload, only the
/// first few hundred thousand.
std::vector<ShotPart> shotPartsOf(const std::vector<const ScheduledCue*>& shots, double from, double to);

/// An interval of a show, in seconds, that exceeds a limit on what one frame may hold.
struct Overload : Range {
    enum class Of : std::uint8_t { Stars, Paths };
    Of of = Of::Stars;
};

/// A show laid out in time, without the cues of muted sets.
class Schedule {
public:
    struct ByTime {
        bool operator()(const ScheduledCue& first, const ScheduledCue& second) const
        {
            return std::tuple(first.time, first.cue, first.part) <
                   std::tuple(second.time, second.cue, second.part);
        }
    };
    using ScheduledCues = std::set<ScheduledCue, ByTime>;

    Schedule() = default;
    explicit Schedule(const Show& show) { follow(show); }

    /// Updates the schedule to another show. If only cues, patterns and presets differ, only the differences
    /// are recomputed.
    void follow(const Show& show);

    const Show& show() const { return m_show; }
    const BeatGrid& beats() const { return m_resolver.beats(); }
    const QHash<CueId, ScheduledBlock>& blocks() const { return m_blocks; }
    /// The cue with which a block begins.
    const ScheduledCue& firstOf(CueId block) const;
    const ScheduledCues& cues() const { return m_cues; }
    const ScheduledCue& first() const
    {
        Q_ASSERT(!m_cues.empty());
        return *m_cues.begin();
    }
    /// The first shot whose time is not before this one.
    ScheduledCues::const_iterator from(double time) const { return m_cues.lower_bound({.time = time}); }
    /// The shots that give light at some moment from `from` to `to`, in order of their time.
    std::vector<const ScheduledCue*> during(double from, double to) const;
    /// When the first shell leaves the ground, if that is before 0.
    double start() const;
    /// The shots that must be lit before 0, in order of their time.
    std::vector<const ScheduledCue*> litEarly() const;
    /// The show's own end, or else when the music is over and the sky is dark again.
    double duration() const;
    /// Overloads of stars are listed before those of paths. The result is exact only within `seconds`.
    std::vector<Overload> overloads(Range seconds = {-HUGE_VAL, HUGE_VAL}) const;
    int usesOf(PresetId preset) const { return m_uses.value(preset); }
    int cuesAt(PositionId position) const { return m_cuesAt.value(position); }

private:
    void add(const Cue& cue);
    void addFired(const Shot& fired, CueId owner, int part);
    void remove(const Cue& cue);
    /// Returns the presets that are in use and have been edited.
    QSet<PresetId> followPresets(const Show& show);
    /// These return the cues that are unchanged in `show`, but fire something different there.
    QList<Cue> cuesChangedBy(const Show& show, const QSet<PresetId>& editedPresets) const;
    QList<Cue> blocksChangedBy(const Show& show, bool editsPresets) const;
    double darkAfter(const ScheduledCue& scheduled) const;

    Show m_show;
    CueResolver m_resolver;
    QHash<CueId, ScheduledBlock> m_blocks;
    QHash<PresetId, std::pair<PresetRef, Extent>> m_presets;
    QHash<PositionId, Vec3> m_places;
    ScheduledCues m_cues;
    QHash<PresetId, int> m_uses;
    QHash<PositionId, int> m_cuesAt;
    double m_longestLift = 0;
    double m_longestLight = 0;
};

/// For a caller that has no schedule. Both lay out the whole show.
inline double durationOf(const Show& show)
{
    return Schedule(show).duration();
}
inline ScheduledCue firstCueOf(const Show& show)
{
    return Schedule(show).first();
}

/// From the time of the earliest of these cues to their last burst. `cues` must not be empty.
Range timesOf(const Schedule& schedule, const QList<Cue>& cues);

/// For callers that have no schedule of the show.
std::vector<Overload> overloadsOf(const Show& show);

} // namespace kamuro
