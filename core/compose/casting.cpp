#include "core/compose/casting.h"

namespace kamuro {

Casting::Cast Casting::castOf(const Passage& passage, SongId song, Rng rng)
{
    constexpr double growthOnReturn = 0.25;
    constexpr double mostGrowth = 1.5;
    const bool hasTheme = passage.theme >= 0;
    if (const auto heard = m_themes.find({song, passage.theme});
        heard != m_themes.end() && heard->second.motif != m_previous) {
        Cast& cast = heard->second;
        cast.growth = std::min(mostGrowth, cast.growth + growthOnReturn);
        m_previous = cast.motif;
        return cast;
    }
    const Motif& motif = motifFor(passage, rng);
    m_previous = &motif;
    const ColorScheme scheme = schemeFor(passage, motif);
    const bool alternates = passage.role == SectionRole::Finale && !passage.marker;
    const Cast cast{&motif, scheme,
                    alternates ? ColorScheme{m_schemes.first().lead, scheme.second, scheme.isExact} : scheme,
                    passage.role == SectionRole::Finale ? 0.85 + 0.5 * passage.heat : 1};
    if (hasTheme)
        m_themes.try_emplace({song, passage.theme}, cast);
    return cast;
}

const Motif& Casting::motifFor(const Passage& passage, Rng rng)
{
    constexpr double usedHeat = 0.12;
    constexpr double chanceHeat = 0.12;
    constexpr double hottestGentle = 0.4;
    const bool isGentle = passage.heat < hottestGentle;
    switch (passage.role) {
    case SectionRole::Opening:
        return openingMotifs()[isGentle ? 0 : 1 + m_seed % (openingMotifs().size() - 1)];
    case SectionRole::Build:
        return buildMotifs()[rng.bits() % buildMotifs().size()];
    case SectionRole::FalseFinale:
        return finaleMotifs().first();
    case SectionRole::Finale:
        return isGentle ? finaleMotifs().first() : finaleMotifs().last();
    default:
        break;
    }
    // Of the motifs that suit its heat, the least used. A quiet passage gets a calm one whatever was used.
    const bool isQuiet = passage.role != SectionRole::Groove;
    const MotifPenalty penalty = [&](const Motif& other) {
        return usedHeat * m_uses.value(&other) + (&other == m_previous ? 1 : 0) +
               (isQuiet == (other.heat < hottestGentle) ? 0 : 2);
    };
    const Motif& motif = bodyMotifNear(passage.heat, chanceHeat, rng, penalty);
    ++m_uses[&motif];
    return motif;
}

ColorScheme Casting::schemeFor(const Passage& passage, const Motif& motif)
{
    if (passage.marker && !passage.marker->colors.isEmpty()) {
        const Palette& colors = passage.marker->colors;
        return {colors.first(), colors.value(1, colors.first()), true};
    }
    if (passage.role == SectionRole::Finale)
        return m_schemes.last();
    // If there are enough schemes, one is reserved for the finale.
    const qsizetype others = m_schemes.size() - (m_schemes.size() > 3 ? 1 : 0);
    ColorScheme scheme = m_schemes[m_turn++ % others];
    // A motif that is used again gets another lead colour.
    for (qsizetype tried = 0; tried < others && m_leads[&motif].contains(scheme.lead); ++tried)
        scheme = m_schemes[m_turn++ % others];
    m_leads[&motif].append(scheme.lead);
    // The build uses only the second colour, usually gold or silver, to contrast with the finale.
    return passage.role == SectionRole::Build ? ColorScheme{scheme.second, scheme.second, scheme.isExact}
                                              : scheme;
}

} // namespace kamuro
