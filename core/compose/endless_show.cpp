#include "core/compose/endless_show.h"

#include "core/compose/color_schemes.h"
#include "core/cues/live_edits.h"
#include "core/sim/smoke/smoke.h"
#include "core/site/position_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr int actsInLull = 2;

Show bareSite(Show show, bool keepsPatterns)
{
    show.cues = {};
    show.markers = {};
    show.music = {};
    show.settings.end = 0;
    // The director plans far ahead, so each new act would change its camera path.
    show.settings.camera.mode = CameraMode::Fixed;
    if (!keepsPatterns) {
        show.patterns = {};
        show.presets = {};
    }
    return show.positions.isEmpty() ? withPositionCount(std::move(show), 5) : show;
}

bool crossesTheSky(const PresetRef& preset)
{
    return preset->category == Category::Motion && !preset->lift.hasTube() &&
           !preset->layers.front().motion.onSpring();
}

} // namespace

EndlessShow::EndlessShow(const Show& site, const EndlessOptions& options)
    : m_options(options), m_site(bareSite(site, options.usesPatterns)),
      m_maker(m_site, options.presets, Rng(options.seed)[0]), m_rng(Rng(options.seed)[1]),
      m_nextAct(options.seconds.min), m_lastCue(options.seconds.min)
{
    Q_ASSERT(!options.presets.isEmpty());
    if (options.keepsColors)
        m_maker.keepColors();
    beginRound();
    // The first round skips its quiet acts.
    m_actInRound = actsInLull;
}

const ShowRef& EndlessShow::at(double time)
{
    // Longer than any shell rises.
    constexpr double ahead = 20;
    if (m_shown && m_nextAct > time + ahead)
        return m_shown;
    // After the machine has slept, the missed acts are skipped.
    if (m_nextAct < time)
        m_nextAct = m_lastCue = time;
    while (m_nextAct <= time + ahead)
        addAct();
    for (const Shot& cue : shotsIn(m_cues)) {
        if (cue.time + m_lengths.value(cue.preset) + smokeSeconds + trailHalfLives * m_site.settings.trail <
            time)
            m_cues.remove(cue.id);
    }
    Show show = m_site;
    show.patterns = {};
    show.cues = m_cues;
    return m_shown = std::make_shared<const Show>(show);
}

void EndlessShow::beginRound()
{
    const Rng rng = m_rng[-1][m_acts];
    m_actInRound = 0;
    m_actsInRound = 11 + static_cast<int>(rng[0].bits() % 7);
    m_schemes = schemesOf({.seed = rng[1].seed()}, m_site.settings.palette, rng[2]);
    m_maker.forgetPicks();
}

void EndlessShow::addAct()
{
    constexpr double usualSeconds = 8;
    constexpr double patternShare = 0.4;
    if (m_actInRound == m_actsInRound)
        beginRound();
    const Rng rng = m_rng[m_acts++];
    const bool isLull = m_actInRound < actsInLull;
    const bool isBody = !isLull && m_actInRound < m_actsInRound - 2;
    const double stretch = (isLull ? 1.5 : 1.3) - 0.4 * m_options.intensity - 0.2 * rng[0].unit();
    const ColorScheme scheme = m_schemes[m_actInRound / 2 % m_schemes.size()];
    const Result<Pattern> pattern =
        isBody && !m_site.patterns.isEmpty() && rng[1].unit() < patternShare
            ? Result(m_site.patterns[static_cast<qsizetype>(rng[2].bits() % m_site.patterns.size())])
            : m_maker.make(nextMotif(rng[2]), scheme, {});
    QList<Shot> cues = pattern ? cuesOf(*pattern, stretch, rng[3]) : QList<Shot>();
    if (isLull)
        cues += meteors(rng[4]);
    std::ranges::stable_sort(cues, {}, &Shot::time);
    const double start = m_nextAct;
    m_nextAct += usualSeconds * stretch;
    for (Shot& cue : cues) {
        cue.time += start;
        fillUpTo(cue.time, scheme, rng[5]);
        add(cue);
    }
    m_nextAct = std::max(m_nextAct, m_lastCue);
    fillUpTo(m_nextAct, scheme, rng[5]);
    ++m_actInRound;
}

const Motif& EndlessShow::nextMotif(Rng rng)
{
    constexpr qsizetype remembered = 4;
    const int left = m_actsInRound - m_actInRound;
    if (left == 1)
        return m_options.intensity > 0.7 ? finaleMotifs().last()
               : m_options.intensity > 0.25
                   ? finaleMotifs().first()
                   : openingMotifs()[1 + static_cast<qsizetype>(rng.bits() % (openingMotifs().size() - 1))];
    if (left == 2)
        return buildMotifs()[static_cast<qsizetype>(rng.bits() % buildMotifs().size())];
    const double heat =
        m_actInRound < actsInLull
            ? 0
            : m_options.intensity + 0.5 * (static_cast<double>(m_actInRound) / m_actsInRound - 0.5);
    const MotifPenalty penalty = [&](const Motif& other) { return m_recent.contains(&other) ? 1 : 0; };
    const Motif& motif = bodyMotifNear(heat, 0.3, rng, penalty);
    m_recent = m_recent.mid(0, remembered - 1);
    m_recent.prepend(&motif);
    return motif;
}

QList<Shot> EndlessShow::cuesOf(const Pattern& pattern, double stretch, Rng rng)
{
    Show holder = m_site;
    if (holder.pattern(pattern.id) == nullptr)
        holder.patterns.append(pattern);
    const Block block{
        .pattern = pattern.id, .seed = rng[0].seed(), .mirrored = rng[1].unit() < 0.5, .stretch = stretch};
    CueResolver resolver(holder);
    return resolver.firedBy(withinLimits(block, holder, resolver));
}

QList<Shot> EndlessShow::meteors(Rng rng)
{
    QList<PresetRef> presets = m_options.presets;
    presets.removeIf(std::not_fn(crossesTheSky));
    if (presets.isEmpty())
        return {};
    const Framing& framing = m_site.settings.framing;
    const Result<Show> next = withShotAt(
        m_site, presets[static_cast<qsizetype>(rng[0].bits() % presets.size())],
        {framing.x + 0.4 * framing.width * (rng[1].unit() - 0.5), framing.y + 0.25 * framing.height, 0},
        1 + 4 * rng[2].unit());
    if (!next)
        return {};
    m_site.presets = next->presets;
    Shot cue = *next->cues[0].shot();
    cue.seed = rng[3].seed();
    return {cue};
}

void EndlessShow::fillUpTo(double time, ColorScheme scheme, Rng rng)
{
    constexpr double longestGap = 3;
    while (time - m_lastCue > longestGap) {
        const double due = m_lastCue + std::min((time - m_lastCue) / 2, longestGap);
        const Result<QList<Shot>> cues = m_maker.filler(scheme, rng[qRound64(1000 * due)]);
        for (Shot cue : cues ? *cues : QList<Shot>()) {
            cue.time = due;
            add(cue);
        }
        m_lastCue = due;
    }
}

void EndlessShow::add(Shot cue)
{
    const PresetRef preset = m_site.preset(cue.preset);
    if (!m_lengths.contains(cue.preset))
        m_lengths.insert(cue.preset, extentOf(*preset).seconds);
    if (!crossesTheSky(preset))
        m_lastCue = cue.time;
    cue.id = CueId::fresh();
    if (cue.time <= m_options.seconds.max)
        m_cues.put(cue);
}

} // namespace kamuro
