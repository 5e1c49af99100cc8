#pragma once

#include "core/compose/motifs.h"
#include "core/compose/passages.h"

namespace kamuro {

/// Chooses the motif and the colours of each passage, in the order of the show.
class Casting {
public:
    struct Cast {
        const Motif* motif = nullptr;
        ColorScheme scheme;
        ColorScheme alternate; ///< A finale changes between the two.
        double growth = 1;     ///< As for PatternMaker::make().
    };

    Casting(QList<ColorScheme> schemes, int seed) : m_schemes(std::move(schemes)), m_seed(seed) {}

    /// A passage that returns gets its earlier motif and colours again, and grows.
    Cast castOf(const Passage& passage, SongId song, Rng rng);

private:
    const Motif& motifFor(const Passage& passage, Rng rng);
    ColorScheme schemeFor(const Passage& passage, const Motif& motif);

    QList<ColorScheme> m_schemes;
    int m_seed;
    int m_turn = 0;
    QHash<const Motif*, int> m_uses;
    QHash<const Motif*, Palette> m_leads;
    std::map<std::pair<SongId, int>, Cast> m_themes;
    const Motif* m_previous = nullptr;
};

} // namespace kamuro
