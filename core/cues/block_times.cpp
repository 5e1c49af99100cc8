#include "core/cues/block_times.h"

#include "core/cues/cue_edits.h"
#include "core/schedule/block_clock.h"
#include "core/schedule/cue_resolver.h"

#include <algorithm>

namespace kamuro {
namespace {

Times timesFiredBy(CueResolver& resolver, const Block& block, double later = 0)
{
    Times times;
    for (const Shot& shot : resolver.firedBy(block))
        times.append(toMilliseconds(shot.time + later));
    return times;
}

/// Each level of nesting rounds times again, so two shots on one beat can differ, while `ownBeats` gives them
/// one time. A block that would be off by more than a millisecond is replaced by its shots.
bool isWithinRounding(double first, double second)
{
    return std::abs(first - second) < 0.0015;
}

bool setsTheBeatAt(const Music& music, const Song& song, double time)
{
    return !song.rhythm.beats.isEmpty() && music.leadOf(song).holds(time);
}

/// `follows` selects the blocks that use the music's beats even if that moves their cues.
Show withTimesKeptUnless(const Show& before, Show after, const std::function<bool(const Block&)>& follows)
{
    CueResolver was(before);
    CueResolver is(after);
    for (const Cue& cue : CueList(after.cues)) {
        const Cue* old = cue.isBlock() ? before.cues.find(cue.id()) : nullptr;
        if (old == nullptr)
            continue;
        Block block = *cue.block();
        block.ownBeats.clear();
        const Times times = timesFiredBy(was, *old->block(), block.time - old->time());
        const Times onMusic = timesFiredBy(is, block);
        if (times != onMusic && times.size() == onMusic.size() && !follows(block))
            block.ownBeats = is.beatsGiving(block, times);
        if (!block.ownBeats.isEmpty() &&
            !std::ranges::equal(timesFiredBy(is, block), times, isWithinRounding)) {
            after.cues.remove(block.id);
            for (qsizetype index = 0; Shot shot : is.firedBy(block)) {
                shot.time = times[index++];
                after.cues.put(copyOf(shot));
            }
        } else if (block != *cue.block()) {
            after.cues.put(block);
        }
    }
    return after;
}

Show withNewMusicFollowed(const Show& before, const Show& after)
{
    QList<Song> withNewBeats = after.music.songs;
    withNewBeats.removeIf([&](const Song& song) {
        return std::ranges::any_of(before.music.songs,
                                   [&](const Song& old) { return old.rhythm.beats == song.rhythm.beats; });
    });
    return withTimesKeptUnless(before, after, [&](const Block& block) {
        return std::ranges::any_of(std::as_const(withNewBeats), [&](const Song& song) {
            return setsTheBeatAt(after.music, song, block.time);
        });
    });
}

Show withMovedBlocksFitted(const Show& before, Show after)
{
    const BeatGrid unused;
    CueList(after.cues).forEachNotIn(before.cues, [&](const Cue& cue) {
        constexpr double rounding = 0.0001;
        const double moved = cue.isBlock() ? BlockClock(*cue.block(), unused).moved() : 0;
        if (std::abs(moved) < rounding)
            return;
        Block block = *cue.block();
        const auto isUnder = [&](const Song& song) { return setsTheBeatAt(after.music, song, block.time); };
        if (std::ranges::any_of(std::as_const(after.music.songs), isUnder))
            block.ownBeats.clear();
        for (TimedBeat& own : block.ownBeats)
            own.time = toMilliseconds(own.time + moved);
        after.cues.put(block);
    });
    return after;
}

} // namespace

Show withBlockTimesKept(const Show& before, Show after)
{
    return withTimesKeptUnless(before, std::move(after), [](const Block&) { return false; });
}

Show withBlocksTimed(const Show& before, Show after)
{
    if (after.patterns.isEmpty())
        return after;
    return after.music != before.music ? withNewMusicFollowed(before, after)
                                       : withMovedBlocksFitted(before, std::move(after));
}

} // namespace kamuro
