#include "core/edit/open_block.h"

#include "core/edit/pattern_edits.h"
#include "core/sim/cue_resolver.h"

namespace kamuro {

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
    if (edited.pattern(block.pattern) == nullptr)
        return edited;
    const CueResolver resolver(edited);
    const BeatGrid& grid = resolver.beats();
    const Pattern& original = *opened.pattern(block.pattern);
    Pattern pattern = *edited.pattern(block.pattern);
    // An edit that goes through all patterns has changed this one already.
    const bool isDone = pattern.cues != original.cues;
    QList<Cue> cues;
    Range seconds{block.time, block.time};
    for (const Cue& own : original.cues) {
        const Cue& before = *opened.cues.find(own.id());
        seconds = {std::min(seconds.min, before.time()), std::max(seconds.max, before.time())};
        const Cue* after = edited.cues.find(own.id());
        if (after == nullptr)
            continue;
        // The way back rounds, so what has not changed does not take it.
        Cue cue = *after == before ? own : resolver.intoPattern(block, *after);
        if (after->time() == before.time())
            cue.setTime(own.time());
        if (!own.isBlock() && after->shot()->position == before.shot()->position)
            cue.shot()->position = own.shot()->position;
        cues.append(cue);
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
            cues.append(resolver.intoPattern(block, cue));
            edited.cues.remove(cue.id());
        }
    }
    if (!isDone && cues != original.cues) {
        pattern.cues = cues;
        pattern.composed = false;
        edited = withPattern(std::move(edited), pattern);
    }
    Block back = block;
    if (std::ranges::count(std::as_const(edited.markers), back.marker, &Marker::id) == 0)
        back.marker = {};
    edited.cues.put(back);
    return edited;
}

} // namespace kamuro
