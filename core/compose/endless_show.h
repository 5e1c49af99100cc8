#pragma once

#include "core/compose/pattern_maker.h"
#include "core/schedule/extent.h"

namespace kamuro {

/// What an endless show is made of.
struct EndlessOptions {
    QList<PresetRef> presets;  ///< There must be one.
    bool usesPatterns = false; ///< Those of the site's show.
    bool keepsColors = false;  ///< Otherwise presets are recoloured to suit each other.
    double intensity = 0.5;
    int seed = 1;
    Range seconds{0, HUGE_VAL}; ///< Its cues lie within these.
};

/// A show that is composed as it plays, an act of some eight seconds at a time. The acts rise from a lull to
/// a small finale, over and over.
class EndlessShow {
public:
    /// `site` gives the scene, the frame and the positions.
    EndlessShow(const Show& site, const EndlessOptions& options);
    Q_DISABLE_COPY_MOVE(EndlessShow)

    /// The part of the show around this time, which must not go back. What it adds and drops from one call to
    /// the next cannot be seen or heard at that time.
    const ShowRef& at(double time);

private:
    void beginRound();
    void addAct();
    const Motif& nextMotif(Rng rng);
    /// Times are seconds from the start of the act.
    QList<Shot> cuesOf(const Pattern& pattern, double stretch, Rng rng);
    QList<Shot> meteors(Rng rng);
    /// Adds single shells, where the sky would else be dark before this time.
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
