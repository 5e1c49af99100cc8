#pragma once

#include "core/model/show/beat_grid.h"
#include "core/model/show/show.h"
#include "core/schedule/block_router.h"

#include <QHash>
#include <map>

namespace kamuro {

/// Works out what the cues of one show fire: the cues of a block, and a preset in a cue's own colours.
/// Results are cached while they remain valid.
class CueResolver {
public:
    CueResolver() = default;
    explicit CueResolver(const Show& show) { follow(show); }

    /// Switches to another show.
    void follow(const Show& show);
    const BeatGrid& beats() const { return m_beats; }
    BlockRouter& router() { return m_router; }

    /// The cues of a block's pattern, in the show's times and positions. They keep their ids; some may be
    /// blocks.
    QList<Cue> cuesOf(const Block& block);
    /// Like cuesOf(), but expands nested blocks too. For a shot it returns that shot.
    QList<Shot> firedBy(const Cue& cue);
    /// The own beats that make the block fire its shots at `times`, without changing its start.
    QList<TimedBeat> beatsGiving(const Block& block, const Times& times) const;
    /// The inverse of cuesOf() for one cue, apart from its colours. `sourceOf` maps a position that the block
    /// fires from to the position in the pattern.
    Cue intoPattern(const Block& block, Cue cue,
                    const std::function<PositionId(PositionId)>& sourceOf = std::identity());

    /// The cue at the positions that `next` gives, and with its lean mirrored if `mirrors`.
    Cue carried(const Cue& cue, bool mirrors, const std::function<PositionId(PositionId)>& next);

    /// The main colours of a cue's preset or pattern, the dominant one first.
    Palette baseColorsOf(const Cue& cue);
    /// The base colours after the cue's own colours are applied.
    Palette shownColorsOf(const Cue& cue);
    /// The colour overrides that make shownColorsOf() return `shown`.
    CueColors colorsShowing(const Cue& cue, const Palette& shown);
    /// The preset of a shot, in the shot's colours. It keeps its id.
    PresetRef presetOf(const Shot& shot);

private:
    /// For each shot of the block, the beats from its start.
    QList<double> beatsOf(const Block& block) const;

    Show m_show;
    BeatGrid m_beats;
    BlockRouter m_router;
    QHash<PresetId, PresetRef> m_presets;
    QHash<PatternId, qsizetype> m_patterns; ///< Indices into the show's patterns.
    QHash<std::pair<PresetId, PatternId>, Palette> m_baseColors;
    std::map<std::pair<PresetId, std::vector<QRgb>>, std::weak_ptr<const ResolvedPreset>> m_recolored;
};

/// The show with every block broken into its cues, and no patterns.
Show writtenOut(Show show);

} // namespace kamuro
