#include "core/compose/compose.h"

#include "core/compose/budget.h"
#include "core/compose/composer.h"
#include "core/cues/cue_edits.h"
#include "core/site/position_edits.h"
#include "core/site/site_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The songs that have a recording and beats, in the order of the show, each with its plan.
QList<PlannedSong> planOf(const Show& show, const Recordings& recordings)
{
    // If the show has a set end, the last shells need this many seconds to burn before it.
    constexpr double hanging = 4;
    const double end = show.settings.end > 0 ? show.settings.end - hanging : HUGE_VAL;
    const auto stretchOf = [&](const Song& song) {
        const Range lead = show.music.leadOf(song);
        return Range{lead.min, std::min(lead.max, end)};
    };
    QList<Song> songs = show.music.songs;
    songs.removeIf([&](const Song& song) {
        return !recordings.contains(song.file) ||
               song.beatsIn(stretchOf(song)).size() < 2 * qsizetype{song.rhythm.beatsPerBar};
    });
    std::ranges::stable_sort(songs, {}, &Song::start);
    QList<PlannedSong> plan;
    for (qsizetype index = 0; index < songs.size(); ++index) {
        const Song& song = songs[index];
        const Recording& recording = *recordings.value(song.file);
        const SongAccents accents(song, recording, stretchOf(song));
        const QList<Passage> passages = passagesOf(barsOf(song, recording, stretchOf(song)), song.rhythm,
                                                   {accents.ending(), index == 0, index == songs.size() - 1});
        if (!passages.isEmpty())
            plan.append({song, accents, passages});
    }
    return plan;
}

/// Applies the intensity, and the sections that the user has made or changed.
void adjust(QList<Passage>& passages, const QList<Marker>& markers, const ComposeOptions& options)
{
    for (Passage& passage : passages)
        passage.heat += 0.8 * (options.intensity - 0.5);
    for (const Marker& marker : markers) {
        if (marker.startsSection() && (!marker.composed || marker.id == options.section))
            passages = withSectionKept(passages, marker, sectionOf(marker, markers));
    }
}

/// Whether the positions and the framing are those of a new show, and the user has placed no cue on them.
bool hasUntouchedSite(const Show& show)
{
    const Show usual = emptyShow();
    const auto isOwn = [](const Cue& cue) {
        return !cue.visit([](const auto& own) { return own.composed; });
    };
    return show.settings.framing == usual.settings.framing && std::ranges::none_of(show.cues, isOwn) &&
           std::ranges::equal(show.positions, usual.positions, {}, &Position::place, &Position::place);
}

/// Gives a nearly empty show the director camera, positions, and a framing for its aspect ratio.
Show prepared(Show show, const ComposeOptions& options)
{
    constexpr qsizetype fewCues = 10;
    if (!options.range && show.cues.size() < fewCues && show.settings.camera == CameraSettings())
        show.settings.camera.mode = CameraMode::Director;
    const bool mayMove = !options.range && (hasUntouchedSite(show) ||
                                            (show.positions.isEmpty() && show.settings.framing.follows));
    if (show.positions.isEmpty())
        show = withPositionCount(std::move(show), 5);
    const double ratio = ratioOf(show.settings.aspect);
    if (mayMove && ratio > 0 && show.settings.framing.width > 1.2 * ratio * show.settings.framing.height)
        show = withSiteFitted(std::move(show));
    return show;
}

} // namespace

Result<Show> composed(Show show, const Recordings& recordings, ComposeOptions options,
                      const Progress& progress)
{
    if (options.presets.isEmpty())
        return Error{Tr::tr("There are no presets to compose with.")};
    if (options.colorway == Colorway::Own && options.palette.isEmpty())
        return Error{Tr::tr("Add a colour to the palette.")};
    if (const auto marker = std::ranges::find(std::as_const(show.markers), options.section, &Marker::id);
        marker != show.markers.cend())
        options.range = sectionOf(*marker, show.markers);
    const QList<PlannedSong> plan = planOf(show, recordings);
    if (plan.isEmpty())
        return Error{Tr::tr("The music has too few beats to compose to. It needs two bars at least.")};
    const Rng rng = Rng(options.seed)[recordings.value(plan.first().song.file)->frames()];
    show = prepared(std::move(show), options);
    // A calmer draft keeps its patterns, so single shots are left out only to close the last gap.
    constexpr double calmerBy = 0.25;
    constexpr double closeEnough = 1.25;
    for (;; options.intensity -= calmerBy) {
        QList<PlannedSong> adjusted = plan;
        for (PlannedSong& planned : adjusted)
            adjust(planned.passages, show.markers, options);
        Result<Show> draft = Composer(show, options, rng).compose(adjusted, progress);
        if (!draft || (options.mostShells == 0 && options.budget == 0))
            return draft;
        if (const Result<double> excess = excessOf(*draft, options);
            !excess || *excess < closeEnough || options.intensity < 0)
            return withinBudget(*draft, options);
    }
}

} // namespace kamuro
