#include "core/cues/pattern_edits.h"

#include "core/base/tr.h"
#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/cue_resolver.h"
#include "core/site/position_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Whether they differ only in their ids, and in the number that is added to a name that is taken.
bool isCopyOf(const Pattern& copy, const Pattern& original)
{
    const auto isSame = [](Cue first, const Cue& second) {
        first.visit([&](auto& own) { own.id = second.id(); });
        return first == second;
    };
    return copy.name.startsWith(original.name) && std::ranges::equal(copy.cues, original.cues, isSame);
}

} // namespace

Result<Placed> withNewPattern(Show show, const CueSet& cues, const QString& name)
{
    CueResolver resolver(show);
    QList<Cue> chosen;
    // A block inside a pattern cannot have `ownBeats`, so such a block is replaced by its shots.
    for (const Cue& cue : cuesIn(show, cues))
        chosen +=
            cue.isBlock() && !cue.block()->ownBeats.isEmpty() ? asCues(resolver.firedBy(cue)) : QList{cue};
    if (chosen.isEmpty())
        return Error{Tr::tr("No cue is selected.")};
    const Cue first = std::ranges::min(chosen, {}, &Cue::time);
    if (std::ranges::count(chosen, first.set(), &Cue::set) < chosen.size())
        return Error{Tr::tr("These cues are not all in the same set.")};
    Pattern pattern{.name = name.simplified()};
    Block block{.pattern = pattern.id, .time = first.time(), .set = first.set()};
    // A block starts on a beat, so that it can be placed on one. A slightly early cue counts as on the beat.
    constexpr double early = 0.02;
    const double beat =
        toMilliseconds(resolver.beats().timeOf(std::floor(resolver.beats().beatAt(first.time()) + early)));
    if (show.music.hasBeats() && beat >= 0)
        block.time = beat;
    if (std::ranges::count(chosen, first.marker(), &Cue::marker) == chosen.size())
        block.marker = first.marker();
    for (const Cue& cue : copiesOf(chosen))
        pattern.cues.append(resolver.intoPattern(block, cue));
    show.patterns.append(pattern);
    return Placed{withCues(withoutCues(std::move(show), cues), {block}), {block.id}};
}

Placed withBlocksBroken(Show show, const CueSet& cues)
{
    CueResolver resolver(show);
    QList<Cue> loose;
    for (const Cue& cue : cuesIn(show, cues))
        loose.append(cue.isBlock() ? copiesOf(resolver.cuesOf(*cue.block())) : QList{cue});
    return {withCues(withoutCues(std::move(show), cues), loose), idsOf(loose)};
}

Show withPattern(Show show, const Pattern& pattern)
{
    for (Pattern& own : show.patterns) {
        if (own.id == pattern.id)
            own = pattern;
    }
    return show;
}

Show withoutCuesWhere(Show show, const std::function<bool(const Cue&)>& test)
{
    show = withoutCues(show, cuesWhere(show, test));
    QSet<PatternId> emptied;
    for (Pattern& pattern : show.patterns) {
        pattern.cues.removeIf(test);
        if (pattern.cues.isEmpty())
            emptied.insert(pattern.id);
    }
    if (emptied.isEmpty())
        return show;
    show.patterns.removeIf([&](const Pattern& pattern) { return emptied.contains(pattern.id); });
    return withoutCuesWhere(show, [&](const Cue& cue) { return emptied.contains(cue.pattern()); });
}

Show withoutPattern(Show show, PatternId id)
{
    show.patterns.removeIf([id](const Pattern& pattern) { return pattern.id == id; });
    return withoutCuesWhere(show, [id](const Cue& cue) { return cue.pattern() == id; });
}

Show excerptOf(const Show& show, const QSet<PatternId>& patterns)
{
    Show excerpt{.positions = show.positions, .structures = show.structures, .aliases = show.aliases};
    QList<PatternId> wanted = patterns.values();
    std::ranges::sort(wanted);
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        excerpt.patterns.append(*show.pattern(wanted[index]));
        for (const Cue& cue : show.pattern(wanted[index])->cues) {
            if (cue.isBlock() && !wanted.contains(cue.pattern()))
                wanted.append(cue.pattern());
            if (!cue.isBlock() && !excerpt.preset(cue.preset()))
                excerpt.presets.append(show.preset(cue.preset()));
        }
    }
    return excerpt;
}

Result<Placed> withCuesAdopted(Show show, const Show& source, QList<Cue> cues)
{
    CueAdopter adopter(show, source);
    for (Cue& cue : cues) {
        const Result<Cue> own = adopter.adopt(cue);
        if (!own)
            return own.error();
        cue = *own;
    }
    return Placed{withCues(show, cues), idsOf(cues)};
}

Result<Cue> CueAdopter::adopt(Cue cue)
{
    if (Shot* shot = cue.shot(); shot != nullptr && shot->position)
        shot->position = adoptPosition(m_show, *m_source.position(shot->position));
    if (std::ranges::count(std::as_const(m_show.markers), cue.marker(), &Marker::id) == 0)
        cue.setMarker({});
    return withOwnTarget(cue);
}

Result<Cue> CueAdopter::withOwnTarget(Cue cue)
{
    if (Block* block = cue.block()) {
        const Result<PatternId> pattern = adoptPattern(block->pattern);
        if (!pattern)
            return pattern.error();
        block->pattern = *pattern;
        block->destinations = counterpartOf(block->destinations);
        return cue;
    }
    if (!m_presets.contains(cue.preset())) {
        const PresetRef own = counterpartIn(m_show, m_source.preset(cue.preset()));
        const Result<Show> next = withPreset(m_show, *own);
        if (!next)
            return next.error();
        m_show = *next;
        m_presets.insert(cue.preset(), own->id);
    }
    cue.shot()->preset = m_presets.value(cue.preset());
    return cue;
}

Result<PatternId> CueAdopter::adoptPattern(PatternId id)
{
    if (m_show.pattern(id) != nullptr || m_patterns.contains(id))
        return m_patterns.value(id, id);
    Pattern pattern{.name = m_source.pattern(id)->name};
    for (Cue cue : copiesOf(m_source.pattern(id)->cues)) {
        if (Shot* shot = cue.shot(); shot != nullptr && shot->position)
            shot->position = counterpartOf(shot->position);
        const Result<Cue> own = withOwnTarget(cue);
        if (!own)
            return own.error();
        pattern.cues.append(*own);
    }
    for (const Pattern& known : std::as_const(m_show.patterns)) {
        if (isCopyOf(known, pattern))
            return *m_patterns.insert(id, known.id);
    }
    pattern.name = freeName(pattern.name, patternNames(m_show));
    m_show.patterns.append(pattern);
    return *m_patterns.insert(id, pattern.id);
}

PositionId CueAdopter::counterpartOf(PositionId id)
{
    if (m_show.position(id) != nullptr || m_show.aliases.contains(id))
        return id;
    if (m_source.aliases.contains(id)) {
        m_show.aliases.insert(id, m_source.onSite(id) ? m_show.onSite(counterpartOf(m_source.onSite(id)))
                                                      : PositionId());
        return id;
    }
    if (m_positions.isEmpty())
        matchSites();
    return m_positions.value(id);
}

void CueAdopter::matchSites()
{
    const QList<Position> theirs = m_source.sortedPositions();
    const QList<Position> ours = m_show.sortedPositions();
    QHash<QString, PositionId> byName;
    for (const Position& position : ours.size() == theirs.size() ? ours : QList<Position>())
        byName.insert(nameKey(position.name), position.id);
    for (qsizetype rank = 0; rank < theirs.size() && !ours.isEmpty(); ++rank)
        m_positions.insert(theirs[rank].id,
                           byName.value(nameKey(theirs[rank].name),
                                        ours[evenlyPicked(rank, theirs.size(), ours.size())].id));
}

PositionMap CueAdopter::counterpartOf(const PositionMap& destinations)
{
    const auto isOnBothSites = [this](PositionId id) {
        const Position* theirs = m_source.position(id);
        const Position* ours = m_show.position(counterpartOf(id));
        return theirs == nullptr || ours == nullptr
                   ? counterpartOf(id) == id
                   : ours->id == id || nameKey(ours->name) == nameKey(theirs->name);
    };
    PositionMap own;
    for (const auto& [from, to] : destinations.asKeyValueRange()) {
        // On another site the block is mirrored and shifted anew.
        if (!isOnBothSites(from) || !isOnBothSites(to))
            return {};
        own.insert(counterpartOf(from), counterpartOf(to));
    }
    return own;
}

Show withoutPreset(Show show, PresetId id)
{
    show.presets.removeIf([&](const PresetRef& preset) { return preset->id == id; });
    return withoutCuesWhere(show, [&](const Cue& cue) { return cue.preset() == id; });
}

} // namespace kamuro
