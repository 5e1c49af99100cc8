#pragma once

#include "core/compose/pattern_maker.h"
#include "core/schedule/extent.h"

namespace kamuro {

/// The settings of an EndlessShow.
struct EndlessOptions {
    QList<PresetRef> presets;  ///< Must not be empty.
    bool usesPatterns = false; ///< Whether the patterns of the `site` show are used.
    bool keepsColors = false;  ///< Otherwise presets are recoloured to suit each other.
    double intensity = 0.5;
    int seed = 1;
    Range seconds{0, HUGE_VAL}; ///< Its cues lie within these.
};

/// A show that is composed as it plays, in acts of about eight seconds. Each round of acts rises from a quiet
/// start to a small finale.
class EndlessShow {
public:
    /// `site` gives the scene, the framing and the positions.
    EndlessShow(const Show& site, const EndlessOptions& options);
    Q_DISABLE_COPY_MOVE(EndlessShow)

    /// The part of the show around `time`, which must never decrease. The cues that are added or dropped
    /// between calls cannot be seen or heard at that time.
    const ShowRef& at(double time);

private:
    void beginRound();
    void addAct();
    const Motif& nextMotif(Rng rng);
    /// Times are seconds from the start of the act.
    QList<Shot> cuesOf(const Pattern& pattern, double stretch, Rng rng);
    QList<Shot> meteors(Rng rng);
    /// Adds single shells where the sky would otherwise be dark before `time`.
    void fillUpTo(double time, ColorScheme scheme, Rng rng);
    void add(Shot cue);

    EndlessOptions m_options;
    Show m_site; ///< It has no cues, and gains each preset as that is first used.
    PatternMaker m_maker;
    Rng m_rng;
    CueList m_cues;
    QHash<PresetId, double> m_lengths;
    ShowRef m_shown;
    QList<ColorScheme> m_schemes;
    QList<const Motif*> m_recent;
    qint64 m_acts = 0;
    int m_actInRound = 0;
    int m_actsInRound = 0;
    double m_nextAct;
    double m_lastCue;
};

} // namespace kamuro
