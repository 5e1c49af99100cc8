#pragma once

#include "core/compose/accents.h"
#include "core/compose/casting.h"
#include "core/compose/draft_writer.h"
#include "core/compose/light_meter.h"
#include "core/compose/pattern_maker.h"

namespace kamuro {

/// A song, as Compose has heard and planned it.
struct PlannedSong {
    Song song;
    SongAccents accents;
    QList<Passage> passages;
};

/// Writes the cues for a plan: a pattern for each section, accents on the hits, and single shells where the
/// music asks for more light.
class Composer {
public:
    Composer(const Show& show, const ComposeOptions& options, Rng rng);
    Q_DISABLE_COPY_MOVE(Composer)

    Result<Show> compose(const QList<PlannedSong>& songs, const Progress& progress);

private:
    /// The section that is being written.
    struct Section {
        const PlannedSong& planned;
        const Passage& passage;
        Casting::Cast cast;
        Range seconds;         ///< In which its accents may be.
        QList<Range> sounding; ///< In which its pattern may fire.
        Rng rng{0};
    };

    Result<> write(const Section& section);
    void mark(const Section& section);
    Result<> addPattern(const Section& section);
    Result<> addFigure(const Section& section);
    Result<> addAccent(const Section& section, const Accent& accent, Rng rng);
    Result<> addWall(const Section& section, double time);
    Result<> fillUp(const Section& section);
    Result<> fire(const MotifPart& part, const Section& section, double time);
    Pattern withQuickLifts(Pattern pattern, double start);

    DraftWriter m_draft;
    PatternMaker m_maker;
    Casting m_casting;
    LightMeter m_light;
    qsizetype m_metered = 0; ///< How many of the draft's shots `m_light` has.
    Rng m_rng;
    int m_parts = 0;
    double m_lastFigure = -25;
};

} // namespace kamuro
