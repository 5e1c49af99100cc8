#include "core/cues/time_edits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cues/block_times.h"
#include "core/cues/cue_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A time on a beat may have been rounded to up to this many seconds before it.
constexpr double timeRounding = 0.0015;

/// Maps an old time to the new one, or to nothing if the item is to be deleted.
using Retiming = std::function<std::optional<double>(double)>;

void retimeCues(Show& show, const Retiming& retiming)
{
    for (Cue cue : CueList(show.cues)) {
        const std::optional<double> time = retiming(cue.time());
        if (!time) {
            show.cues.remove(cue.id());
        } else if (*time != cue.time()) {
            cue.setTime(*time);
            show.cues.put(cue);
        }
    }
}

/// A start or an end that is cut out goes to `cutStart`. A title that is cut out whole goes.
void retimeTitlesAndViews(Show& show, const Retiming& retiming, double cutStart)
{
    constexpr double shortestTitle = 0.1;
    const auto moved = [&](double time) { return retiming(time).value_or(cutStart); };
    for (Title& title : show.titles) {
        // One that ends where time is inserted stays as it is.
        const double end = toMilliseconds(moved(title.end() - shortestTitle / 2) + shortestTitle / 2);
        title.time = moved(title.time);
        title.duration = toMilliseconds(end - title.time);
    }
    show.titles.removeIf([](const Title& title) { return title.duration < shortestTitle; });
    for (NamedView& view : show.settings.camera.views) {
        if (view.to > view.from)
            std::tie(view.from, view.to) = std::pair(moved(view.from), moved(view.to));
    }
}

/// A key that lands on another takes its place.
void retimeCameraKeys(CameraKeys& keys, const Retiming& retiming)
{
    std::map<double, CameraKey> byTime;
    for (CameraKey key : std::as_const(keys)) {
        const std::optional<double> time = retiming(key.time);
        const bool stays = time == key.time;
        if (!time || (stays && byTime.contains(*time)))
            continue;
        key.time = *time;
        byTime.insert_or_assign(*time, key);
    }
    keys.clear();
    for (const auto& [time, key] : byTime)
        keys.append(key);
}

void retimeMarkers(Show& show, const Retiming& retiming)
{
    QSet<MarkerId> gone;
    for (Marker& marker : show.markers) {
        const std::optional<double> time = retiming(marker.time);
        marker.time = time.value_or(0);
        if (!time)
            gone.insert(marker.id);
    }
    if (show.markers.removeIf([&](const Marker& marker) { return gone.contains(marker.id); }) > 0)
        show.editEveryCue(
            [&](Cue& cue) { cue.setMarker(gone.contains(cue.marker()) ? MarkerId() : cue.marker()); });
}

/// Breaks a block that has cues on both sides of `time` into its cues, and nested blocks likewise.
QList<Cue> partsAround(double time, const Cue& cue, CueResolver& resolver)
{
    const auto isWithBlock = [&](const Shot& shot) { return (shot.time < time) == (cue.time() < time); };
    if (!cue.isBlock() || std::ranges::all_of(resolver.firedBy(cue), isWithBlock))
        return {cue};
    QList<Cue> parts;
    for (const Cue& inner : copiesOf(resolver.cuesOf(*cue.block())))
        parts.append(partsAround(time, inner, resolver));
    return parts;
}

void breakBlocksAt(Show& show, double time)
{
    CueResolver resolver(show);
    for (const Cue& cue : CueList(show.cues)) {
        const QList<Cue> parts = partsAround(time, cue, resolver);
        if (parts.first().id() == cue.id())
            continue;
        show.cues.remove(cue.id());
        for (const Cue& part : parts)
            show.cues.put(part);
    }
}

/// The music without the range `cut`, and with the part after it delayed by `later` seconds.
Music spliced(const Music& music, Range cut, double later)
{
    constexpr double shortest = 0.01;
    Music next;
    for (const Song& song : music.songs) {
        const Range span = song.span();
        const bool hasHead = span.min < cut.min - shortest;
        if (hasHead) {
            Song& head = next.songs.emplace_back(song);
            if (span.max > cut.min) {
                head.out = toMilliseconds(song.toFile(cut.min));
                head.fadeOut = 0;
            }
        }
        if (span.max <= cut.max + shortest)
            continue;
        Song& tail = next.songs.emplace_back(song);
        tail.start = std::max(0.0, toMilliseconds(std::max(span.min, cut.max) + later));
        if (span.min < cut.max) {
            tail.id = hasHead ? SongId::fresh() : song.id;
            tail.in = toMilliseconds(song.toFile(cut.max));
            tail.fadeIn = 0;
        }
    }
    return next;
}

/// Takes out `cut`, and moves what follows it: by `seconds` if the music moves too, and else by `amount` of
/// the span's unit.
Result<Show> withCutClosed(Show show, const TimeSpan& span, Range cut, double seconds, double amount)
{
    const BeatGrid grid(show.music);
    const Range gone{cut.min - timeRounding, cut.max - timeRounding};
    const Retiming retiming = [&](double time) -> std::optional<double> {
        if (time < gone.max)
            return time < gone.min ? std::optional(time) : std::nullopt;
        return std::max(
            0.0, toMilliseconds(span.movesMusic ? time + seconds : grid.after(time, amount, span.unit)));
    };
    breakBlocksAt(show, gone.min);
    breakBlocksAt(show, gone.max);
    const Show unmoved = show;
    retimeCues(show, retiming);
    retimeMarkers(show, retiming);
    retimeTitlesAndViews(show, retiming, cut.min);
    retimeCameraKeys(show.settings.camera.keys, retiming);
    if (show.settings.end > cut.min)
        show.settings.end = retiming(show.settings.end).value_or(cut.min);

    double latest = std::max(show.settings.end,
                             span.movesMusic && show.music.end() > cut.max ? show.music.end() + seconds : 0);
    for (const Cue& cue : show.cues)
        latest = std::max(latest, cue.time());
    if (latest > limits::showSeconds)
        return Error{
            Tr::tr("The show would be longer than the limit of %1 hours.").arg(limits::showSeconds / 3600)};
    if (span.movesMusic)
        show.music = spliced(show.music, cut, seconds);
    return span.movesMusic || span.unit == TimeUnit::Seconds ? withBlockTimesKept(unmoved, show) : show;
}

double startOf(const TimeSpan& span, const BeatGrid& grid, const Music& music)
{
    const bool snaps = span.unit != TimeUnit::Seconds && music.hasBeats();
    return std::max(0.0, toMilliseconds(snaps ? grid.timeOf(std::round(grid.beatAt(span.at))) : span.at));
}

double amountOf(const TimeSpan& span)
{
    return span.unit == TimeUnit::Bars ? std::round(span.amount) : span.amount;
}

} // namespace

Result<Show> withTimeInserted(Show show, const TimeSpan& span)
{
    const BeatGrid grid(show.music);
    const double at = startOf(span, grid, show.music);
    const double seconds = toMilliseconds(amountOf(span) * grid.secondsIn(span.unit, at));
    return seconds > 0 ? withCutClosed(std::move(show), span, {at, at}, seconds, amountOf(span)) : show;
}

Result<Show> withTimeRemoved(Show show, const TimeSpan& span)
{
    const BeatGrid grid(show.music);
    const double at = startOf(span, grid, show.music);
    const Range cut{at, toMilliseconds(grid.after(at, amountOf(span), span.unit))};
    return cut.length() > 0 ? withCutClosed(std::move(show), span, cut, -cut.length(), -amountOf(span))
                            : show;
}

Show withSectionMoved(Show show, MarkerId marker, double time)
{
    const auto own = std::ranges::find(show.markers, marker, &Marker::id);
    if (own == show.markers.end() || own->time == time)
        return show;
    Range section{own->time - timeRounding, HUGE_VAL};
    for (const Marker& other : std::as_const(show.markers)) {
        if (other.time > own->time)
            section.max = std::min(section.max, other.time - timeRounding);
    }
    const BeatGrid grid(show.music);
    const double beats = grid.beatAt(time) - grid.beatAt(own->time);
    const Retiming retiming = [&](double old) {
        return section.holds(old) ? std::max(0.0, toMilliseconds(grid.after(old, beats, TimeUnit::Beats)))
                                  : old;
    };
    own->time = time;
    retimeCues(show, retiming);
    retimeCameraKeys(show.settings.camera.keys, retiming);
    return show;
}

Result<QList<Cue>> stretchedTo(const Schedule& schedule, QList<Cue> cues, double end)
{
    const BeatGrid& grid = schedule.beats();
    const Range seconds = timesOf(schedule, cues);
    if (seconds.length() == 0)
        return Error{Tr::tr("These cues fire together, so there is nothing to stretch.")};
    if (end <= seconds.min)
        return Error{Tr::tr("Put the playhead after the first of the selected cues.")};
    const double first = grid.beatAt(seconds.min);
    const double factor = (grid.beatAt(end) - first) / (grid.beatAt(seconds.max) - first);
    for (Cue& cue : cues) {
        cue.setTime(toMilliseconds(grid.timeOf(first + factor * (grid.beatAt(cue.time()) - first))));
        if (Block* block = cue.block())
            block->stretch *= factor;
    }
    return cues;
}

Result<QList<Cue>> endedAt(const Schedule& schedule, QList<Cue> cues, double end)
{
    const BeatGrid& grid = schedule.beats();
    const double beats = grid.beatAt(end) - grid.beatAt(timesOf(schedule, cues).max);
    for (Cue& cue : cues) {
        cue.setTime(toMilliseconds(grid.after(cue.time(), beats, TimeUnit::Beats)) + 0.0);
        if (cue.time() < 0)
            return Error{Tr::tr("The first of these cues would come before the show begins.")};
    }
    return cues;
}

} // namespace kamuro
