#include "core/compose/draft_writer.h"

#include "core/base/tr.h"
#include "core/compose/pattern_maker.h"
#include "core/cues/pattern_edits.h"
#include "core/model/show/names.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The show with unused draft patterns removed.
Show withoutIdleDrafts(Show show)
{
    QSet<PatternId> used;
    for (const Cue& cue : show.cues)
        used.insert(cue.pattern());
    for (const Pattern& pattern : std::as_const(show.patterns)) {
        for (const Cue& cue : pattern.cues)
            used.insert(cue.pattern());
    }
    show.patterns.removeIf(
        [&](const Pattern& pattern) { return pattern.composed && !used.contains(pattern.id); });
    return show;
}

QSet<PresetId> presetsFiredIn(Show show)
{
    QSet<PresetId> fired;
    show.editEveryCue([&](const Cue& cue) { fired.insert(cue.preset()); });
    return fired;
}

} // namespace

DraftWriter::DraftWriter(Show show, const ComposeOptions& options)
    : m_show(std::move(show)), m_range(options.range.value_or(Range{0, HUGE_VAL})), m_resolver(m_show),
      m_isOneSection(options.section)
{
    const auto isDraft = [this](const Cue& cue) {
        return cue.visit([](const auto& own) { return own.composed; }) &&
               (!cue.isBlock() || m_show.pattern(cue.pattern())->composed);
    };
    const auto isInside = [this](const Shot& shot) { return m_range.holds(shot.time); };
    const Show before = m_show;
    m_kept = m_show;
    for (const Cue& cue : before.cues) {
        if ((options.keepsOwnCues && !isDraft(cue)) || !m_show.fires(cue))
            continue;
        m_kept.cues.remove(cue.id());
        QList<Shot> fired = m_resolver.firedBy(cue);
        if (fired.removeIf(isInside) == 0)
            continue;
        m_show.cues.remove(cue.id());
        m_set = m_isOneSection && m_set.isEmpty() ? cue.set() : m_set;
        for (const Cue& rest : copiesOf(asCues(fired)))
            m_show.cues.put(rest);
    }
    m_keptTimes.follow(m_kept);

    QSet<MarkerId> followed;
    for (const Cue& cue : m_show.cues)
        followed.insert(cue.marker());
    m_show.markers.removeIf([&](const Marker& marker) {
        return marker.composed && marker.id != options.section && m_range.holds(marker.time) &&
               !followed.contains(marker.id);
    });
    const QSet<PresetId> wereFired = presetsFiredIn(before);
    m_show = withoutIdleDrafts(m_show);
    // Unused presets that an earlier draft copied into the show are removed, unless they were edited.
    const QSet<PresetId> idle = wereFired - presetsFiredIn(m_show);
    m_show.presets.removeIf([&](const PresetRef& own) {
        return idle.contains(own->id) && std::ranges::any_of(options.presets, [&](const PresetRef& offered) {
                   return offered->id != own->id && isCopyOf(*own, *offered);
               });
    });
}

PatternId DraftWriter::add(Pattern pattern)
{
    pattern.name = freeName(pattern.name, patternNames(m_show));
    pattern.composed = true;
    m_show.patterns.append(pattern);
    return pattern.id;
}

bool DraftWriter::isCovering(const Shot& fired) const
{
    // Fractions of the burn time: how long a new effect distracts, and how long a kept one is protected.
    constexpr double bright = 0.6;
    constexpr double watched = 0.8;
    constexpr double longestWatched = 5;
    const PresetRef preset = m_show.preset(fired.preset);
    const std::vector<const ScheduledCue*> near = m_keptTimes.during(fired.time, fired.time + longestWatched);
    const double dim =
        near.empty() ? 0 : fired.time + bright * std::min(extentOf(*preset).burn, longestWatched);
    return std::ranges::any_of(near, [&](const ScheduledCue* kept) {
        const bool sharesTheSky = preset->lift.hasHeight() && kept->launch.lift.hasHeight();
        return (sharesTheSky || (!preset->lift.hasHeight() && kept->position == fired.position)) &&
               kept->time <= dim &&
               fired.time <= kept->time + watched * std::min(kept->extent.burn, longestWatched);
    });
}

void DraftWriter::put(Cue cue, const std::function<bool(const Shot&)>& fits)
{
    cue.visit([](auto& own) { own.composed = true; });
    cue.putInSet(m_set);
    m_resolver.follow(m_show);
    if (Block* block = cue.block())
        *block = withinLimits(*block, m_show, m_resolver);
    QList<Shot> fired = m_resolver.firedBy(cue);
    // No shell can leave the ground before the show starts.
    const qsizetype leftOut = fired.removeIf([&](const Shot& shot) {
        return !m_range.holds(shot.time) || ignitionOf(shot, *m_show.preset(shot.preset)) < 0 || !fits(shot);
    });
    m_fired += fired;
    for (const Cue& part : leftOut == 0 ? QList{cue} : copiesOf(asCues(fired)))
        m_show.cues.put(part);
}

void DraftWriter::place(Cue cue, const QList<Range>& allowed)
{
    put(std::move(cue), [&](const Shot& shot) {
        return std::ranges::any_of(allowed, [&](Range seconds) { return seconds.holds(shot.time); }) &&
               !isCovering(shot);
    });
}

void DraftWriter::placeAlways(Cue cue)
{
    put(std::move(cue), [](const Shot&) { return true; });
}

QList<Shot> DraftWriter::shotsOf(const Block& block)
{
    m_resolver.follow(m_show);
    return shotsIn(copiesOf(asCues(m_resolver.firedBy(withinLimits(block, m_show, m_resolver)))));
}

void DraftWriter::feature(const Cue& cue)
{
    place(cue, {m_range});
    if (m_show.cues.find(cue.id()) == nullptr)
        return;
    m_kept.presets = m_show.presets;
    m_kept.cues.put(cue);
    m_keptTimes.follow(m_kept);
}

void DraftWriter::mark(const Marker& marker)
{
    constexpr double closest = 2;
    const auto isNear = [&](const Marker& other) { return std::abs(other.time - marker.time) < closest; };
    if (m_range.holds(marker.time) && std::ranges::none_of(std::as_const(m_show.markers), isNear))
        m_show.markers.append(marker);
}

Result<Show> DraftWriter::finished()
{
    if (m_fired.isEmpty() && !m_isOneSection)
        return Error{Tr::tr("The music is too quiet here, has no beats, or has your own cues all through it, "
                            "so nothing was composed.")};
    return withDestinationsStored(withoutIdleDrafts(m_show));
}

} // namespace kamuro
