#include "core/cues/open_block.h"

#include "core/cues/pattern_edits.h"
#include "core/schedule/cue_resolver.h"

namespace kamuro {

namespace {

/// The position in the block's pattern that the block maps to `destination`. If there is none, a mapping is
/// added.
PositionId sourceIn(Show& show, Block& block, BlockRouter& router, PositionId destination)
{
    const auto goesThere = [&](PositionId source) {
        return show.onSite(block.destinations.value(source, source)) == destination;
    };
    const PositionId usual = router.sourceOf(block, destination);
    const QSet<PositionId> used =
        router.positionsOf(block.pattern) + QSet(block.destinations.keyBegin(), block.destinations.keyEnd());
    if (used.contains(usual) && goesThere(usual))
        return usual;
    QList<PositionId> others = used.values();
    std::ranges::sort(others);
    if (const auto known = std::ranges::find_if(others, goesThere); known != others.end())
        return *known;
    const PositionId source = used.contains(usual) ? PositionId::fresh() : usual;
    if (source != usual)
        show.aliases.insert(source, usual);
    block.destinations.insert(source, destination);
    return source;
}

/// `own` is a cue of the pattern, `opened` is that cue in the opened block, `edited` is `opened` after the
/// edit, and `folded` is `edited` converted back. Converting rounds times and may choose other aliases, so
/// unchanged values are taken from `own`.
Cue keepingWhatIsSame(Cue folded, const Cue& own, const Cue& opened, const Cue& edited)
{
    if (edited.time() == opened.time())
        folded.setTime(own.time());
    if (Block* block = folded.block();
        block != nullptr && edited.block()->destinations == opened.block()->destinations)
        block->destinations = own.block()->destinations;
    return folded;
}

} // namespace

Show withBlockOpened(Show show, CueId block)
{
    Block plain = *show.cues.find(block)->block();
    plain.colors = {};
    plain.composed = false;
    show.cues.remove(block);
    for (const Cue& cue : CueResolver(show).cuesOf(plain))
        show.cues.put(cue);
    return show;
}

Show withBlockClosed(const Show& opened, Show edited, const Block& block)
{
    constexpr double reachInBeats = 8;

    CueResolver resolver(edited);
    Block back = block;
    const auto sourceOf = [&](PositionId destination) {
        return sourceIn(edited, back, resolver.router(), edited.onSite(destination));
    };
    const BeatGrid& grid = resolver.beats();
    const Pattern& original = *opened.pattern(block.pattern);
    Pattern pattern = *edited.pattern(block.pattern);

    QList<Cue> cues;
    Range seconds{block.time, block.time};
    for (const Cue& own : original.cues) {
        const Cue& before = *opened.cues.find(own.id());
        seconds = {std::min(seconds.min, before.time()), std::max(seconds.max, before.time())};
        const Cue* after = edited.cues.find(own.id());
        if (after == nullptr)
            continue;
        // The cues of a pattern have no set of their own: the block goes where one of them is put.
        if (after->set() != before.set())
            back.set = after->set();
        const bool staysPut = !own.isBlock() && after->shot()->position == before.shot()->position;
        const auto ownSource = [&](PositionId destination) {
            return staysPut ? own.shot()->position : sourceOf(destination);
        };
        cues.append(*after == before ? own
                                     : keepingWhatIsSame(resolver.intoPattern(block, *after, ownSource), own,
                                                         before, *after));
        edited.cues.remove(own.id());
    }

    QList<Cue> added;
    edited.cues.forEachNotIn(opened.cues, [&](const Cue& cue) {
        if (opened.cues.find(cue.id()) == nullptr)
            added.append(cue);
    });
    const Range near{grid.after(seconds.min, -reachInBeats, TimeUnit::Beats),
                     grid.after(seconds.max, reachInBeats, TimeUnit::Beats)};
    if (std::ranges::any_of(added, [&](const Cue& cue) { return near.holds(cue.time()); })) {
        for (const Cue& cue : std::as_const(added)) {
            cues.append(resolver.intoPattern(block, cue, sourceOf));
            edited.cues.remove(cue.id());
        }
    }
    if (cues != original.cues) {
        pattern.cues = cues;
        pattern.composed = false;
        edited = withPattern(std::move(edited), pattern);
    }

    edited.cues.put(back);
    return edited;
}

} // namespace kamuro
