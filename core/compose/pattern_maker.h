#pragma once

#include "core/compose/motifs.h"
#include "core/schedule/cue_resolver.h"

namespace kamuro {

/// How the measures of a motif fall on the beats of a song.
struct Measure {
    int beats = 4;
    int beatsPerBar = 4;
};

/// Fits motifs to the site and the framing of a show, and adds the presets that they need to it.
class PatternMaker {
public:
    /// The show must have a position.
    PatternMaker(Show& show, const QList<PresetRef>& presets, Rng rng);

    /// The pattern is not added to the show. It has no cues if no preset suits any part. `growth` multiplies
    /// its shells, as a large site also does.
    Result<Pattern> make(const Motif& motif, ColorScheme scheme, Measure measure, double growth = 1);
    /// The cues of one part, timed in beats.
    Result<QList<Shot>> cuesOf(const MotifPart& part, ColorScheme scheme, Measure measure);
    /// The same with a preset of the show. Without a scheme, it keeps its colours.
    Result<QList<Shot>> cuesOf(const PresetRef& preset, const MotifPart& part,
                               std::optional<ColorScheme> scheme, Measure measure);
    /// Until this, parts of the same kind get the same preset.
    void recast() { m_cast.clear(); }
    /// One shell at time 0, somewhere across the site, to fill a gap. There is none if no preset suits.
    Result<QList<Shot>> filler(ColorScheme scheme, Rng rng);
    /// Later cues keep the colours of their presets; a scheme only affects which presets are picked.
    void keepColors() { m_keepsColors = true; }
    void forgetPicks() { m_picker.forgetPicks(); }

private:
    /// The show's own copy of a preset for the part; null if there is none.
    Result<PresetRef> presetFor(const MotifPart& part, ColorScheme scheme);
    Shot inScheme(Shot cue, ColorScheme scheme);
    /// The positions that may fire it, from left to right.
    QList<Position> placesFor(const Preset& preset) const;
    /// Places for the part's shells to burst over, which need not be those of positions.
    QList<Position> stationsFor(const MotifPart& part) const;
    /// The height in metres for a fraction of the framing's height, limited so that the whole burst is inside
    /// the framing and above the ground.
    double heightFor(const PresetRef& preset, double fraction);

    Show& m_show;
    PresetPicker m_picker;
    CueResolver m_resolver;
    QList<std::pair<Position, PositionGroup>> m_places; ///< From left to right.
    QHash<PresetId, double> m_reaches;                  ///< How far above its break a shell throws its stars.
    QHash<PresetId, PresetRef> m_copies;
    /// A motif keeps one preset for each role, size and colour.
    std::map<std::tuple<PresetRole, double, double, bool>, PresetRef> m_cast;
    Rng m_rng;
    int m_parts = 0;
    bool m_keepsColors = false;
};

/// The block, which is no longer mirrored if that would fire something from a group that may not. The
/// resolver must follow the show.
Block withinLimits(Block block, const Show& show, CueResolver& resolver);

/// The motifs as patterns for the site of this show, in a show that has only them and what they need.
Show builtInPatterns(const Show& site);

} // namespace kamuro
