#include "core/compose/compose.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/compose/color_schemes.h"
#include "core/compose/draft_writer.h"
#include "core/compose/passages.h"
#include "core/compose/pattern_maker.h"
#include "core/cues/cue_edits.h"
#include "core/site/position_edits.h"

namespace kamuro {
namespace {

/// A passage with the song that it is from.
struct SongPassage : Passage {
    Song song;
    bool startsSong = false;
};

QList<SongPassage> passagesIn(const Show& show, const Recordings& recordings)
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
    QList<SongPassage> all;
    for (qsizetype index = 0; index < songs.size(); ++index) {
        const Song& song = songs[index];
        const qsizetype first = all.size();
        for (const Passage& passage : passagesOf(song, *recordings.value(song.file),
                                                 {stretchOf(song), index == 0, index == songs.size() - 1}))
            all.append({passage, song, all.size() == first});
    }
    return all;
}

/// The time ranges of a passage to fire in. Only a body passage leaves out its rests.
QList<Range> soundingIn(const Passage& passage)
{
    QList<Range> stretches;
    for (const Bar& bar : passage.bars) {
        if (!bar.rest || passage.role != Passage::Role::Body)
            stretches.append({bar.start(), bar.end});
    }
    return stretches;
}

class Composer {
public:
    Composer(const Show& show, const ComposeOptions& options, Rng rng)
        : m_draft(show, options), m_maker(m_draft.show(), options.presets, rng[0]),
          m_schemes(schemesOf(options, rng[1])), m_rng(rng[2]), m_seed(options.seed)
    {
    }

    Result<Show> compose(const QList<SongPassage>& passages, const Recordings& recordings)
    {
        for (int index = 0; index < passages.size(); ++index) {
            if (const Result<> result = write(passages[index], index); !result)
                return result.error();
        }
        if (const Result<> result = fillGaps(passages, recordings); !result)
            return result.error();
        return m_draft.finished();
    }

private:
    /// For a body passage, the least used of the motifs that suit its heat.
    const Motif& motifFor(const Passage& passage, Rng rng)
    {
        constexpr double usedHeat = 0.4;
        constexpr double chanceHeat = 0.2;
        constexpr double hottestGentle = 0.45;
        switch (passage.role) {
        case Passage::Role::Opening:
            return openingMotifs()[m_seed % openingMotifs().size()];
        case Passage::Role::Build:
            return buildMotifs()[rng.bits() % buildMotifs().size()];
        case Passage::Role::Finale:
            return m_hottest < hottestGentle ? finaleMotifs().first() : finaleMotifs().last();
        case Passage::Role::LastWall:
            return closingSalvo();
        case Passage::Role::Body:
            break;
        }
        const Motif& motif = bodyMotifNear(passage.heat, chanceHeat, rng, [&](const Motif& other) {
            return usedHeat * m_uses.value(&other) + (&other == m_previous ? 1 : 0);
        });
        ++m_uses[&motif];
        m_previous = &motif;
        m_hottest = std::max(m_hottest, motif.heat);
        return motif;
    }

    ColorScheme schemeFor(const Passage& passage, const Motif& motif)
    {
        if (passage.role == Passage::Role::Finale || passage.role == Passage::Role::LastWall)
            return m_schemes.last();
        // If there are enough schemes, one is reserved for the finale.
        const qsizetype others = m_schemes.size() - (m_schemes.size() > 3 ? 1 : 0);
        ColorScheme scheme = m_schemes[m_turn++ % others];
        // A motif that is used again gets another lead colour.
        for (qsizetype tried = 0; tried < others && m_leads[&motif].contains(scheme.lead); ++tried)
            scheme = m_schemes[m_turn++ % others];
        m_leads[&motif].append(scheme.lead);
        // The build uses only the second colour, usually gold or silver, to contrast with the finale.
        return passage.role == Passage::Role::Build
                   ? ColorScheme{scheme.second, scheme.second, scheme.isExact}
                   : scheme;
    }

    QString nameFor(const SongPassage& passage, const Motif& motif)
    {
        if (passage.role != Passage::Role::Body)
            return QLatin1String(motif.name);
        return passage.startsSong ? passage.song.name().left(limits::nameLength)
                                  : QString(QT_TRANSLATE_NOOP("Name", "Part %1")).arg(++m_parts);
    }

    Result<> write(const SongPassage& passage, int index)
    {
        const Rng rng = m_rng[index];
        const Motif& motif = motifFor(passage, rng[0]);
        const ColorScheme scheme = schemeFor(passage, motif);
        const int beatsPerBar = passage.song.rhythm.beatsPerBar;
        const Result<Pattern> pattern =
            m_maker.make(motif, scheme, {passage.barsInMotif * beatsPerBar / measuresInMotif, beatsPerBar});
        if (!pattern || pattern->cues.isEmpty())
            return pattern ? success() : pattern.error();
        const PatternId id = m_draft.add(passage.role == Passage::Role::Opening
                                             ? withQuickLifts(*pattern, passage.seconds().min)
                                             : *pattern);
        if (passage.role == Passage::Role::LastWall) {
            m_draft.placeAlways(Block{.pattern = id, .time = passage.seconds().min, .seed = rng[1].seed()});
            return {};
        }
        m_draft.mark(nameFor(passage, motif), passage.seconds().min);
        if (Result<> result = addAccent(passage, scheme, rng[2]); !result)
            return result;
        for (int use = 0; qsizetype{use} * passage.barsInMotif < passage.bars.size(); ++use) {
            m_draft.place(Block{.pattern = id,
                                .time = passage.bars[qsizetype{use} * passage.barsInMotif].start(),
                                .seed = rng[3][use].seed(),
                                .mirrored = (use + rng[4].bits()) % 2 == 1},
                          soundingIn(passage));
        }
        return {};
    }

    /// The pattern with shorter lift times for shells that would otherwise be launched before the show
    /// starts.
    Pattern withQuickLifts(Pattern pattern, double start)
    {
        constexpr double quickest = 1.3;
        const Show& show = m_draft.show();
        const BeatGrid grid(show.music);
        for (Cue& own : pattern.cues) {
            Shot& cue = *own.shot();
            const Shot full = withDefaultsResolved(cue, *show.preset(cue.preset));
            const double room =
                (std::floor(100 * (grid.after(start, cue.time, TimeUnit::Beats) - *full.delay)) - 1) / 100;
            if (*full.liftTime > room && room >= quickest)
                cue.liftTime = room;
        }
        return pattern;
    }

    /// Sometimes ends a calmer passage with one figure shell, which no other shell overlaps.
    Result<> addAccent(const Passage& passage, ColorScheme scheme, Rng rng)
    {
        constexpr double hottest = 0.66;
        constexpr double leastApart = 50;
        constexpr double height = 0.62;
        const Bar& bar =
            passage.bars[std::max<qsizetype>(0, passage.bars.size() - std::max(1, passage.barsInMotif / 2))];
        if (passage.role != Passage::Role::Body || passage.heat > hottest || bar.rest ||
            passage.bars.size() <= passage.barsInMotif || bar.start() < m_lastAccent + leastApart)
            return {};
        const double place = 0.3 + 0.4 * rng.unit();
        Result<QList<Shot>> cues = m_maker.cuesOf({.role = PresetRole::Figure,
                                                   .across = {place, place},
                                                   .stations = 1,
                                                   .height = {height, height},
                                                   .caliber = 150},
                                                  scheme, {});
        if (!cues)
            return cues.error();
        for (Shot& cue : *cues) {
            cue.time = bar.start();
            m_draft.feature(cue);
        }
        m_lastAccent = bar.start();
        return {};
    }

    /// Puts single shells where music is heard and nothing has been fired for long.
    Result<> fillGaps(const QList<SongPassage>& passages, const Recordings& recordings)
    {
        constexpr double longestGap = 7;
        constexpr double usualGap = 5;
        constexpr double silence = 0.001;
        const Music music = m_draft.show().music;
        const auto isHeard = [&](double time) {
            return std::ranges::any_of(music.songs, [&](const Song& song) {
                const RecordingRef recording = recordings.value(song.file);
                return recording && song.span().holds(time) &&
                       recording->levelOf({song.toFile(time) - 1, song.toFile(time) + 1}).body >
                           silence * recording->peak();
            });
        };
        Times times{passages.first().seconds().min};
        const Schedule schedule(m_draft.show());
        for (auto cue = schedule.from(times.first());
             cue != schedule.cues().end() && cue->time <= passages.last().seconds().min; ++cue)
            times.append(cue->time);
        for (qsizetype index = 1; index < times.size(); ++index) {
            const double gap = times[index] - times[index - 1];
            const int steps = gap > longestGap ? static_cast<int>(std::ceil(gap / usualGap)) : 1;
            for (int step = 1; step < steps; ++step) {
                const double due = toMilliseconds(times[index - 1] + gap * step / steps);
                const double beat = music.nearestBeat(due).value_or(due);
                if (Result<> result =
                        isHeard(due) ? addSingle(std::abs(beat - due) < 1 ? beat : due) : success();
                    !result)
                    return result;
            }
        }
        return {};
    }

    Result<> addSingle(double time)
    {
        Result<QList<Shot>> cues = m_maker.filler(m_schemes.first(), m_rng[-1][qRound64(1000 * time)]);
        if (!cues)
            return cues.error();
        for (Shot& cue : *cues) {
            cue.time = time;
            m_draft.placeAlways(cue);
        }
        return {};
    }

    DraftWriter m_draft;
    PatternMaker m_maker;
    QList<ColorScheme> m_schemes;
    Rng m_rng;
    int m_seed;
    int m_turn = 0;
    int m_parts = 0;
    QHash<const Motif*, int> m_uses;
    QHash<const Motif*, Palette> m_leads;
    const Motif* m_previous = nullptr;
    double m_hottest = 0;
    double m_lastAccent = -25;
};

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

Result<Show> composed(Show show, const Recordings& recordings, const ComposeOptions& options)
{
    if (options.presets.isEmpty())
        return Error{Tr::tr("There are no presets to compose with.")};
    if (options.colorway == Colorway::Own && options.palette.isEmpty())
        return Error{Tr::tr("Add a colour to the palette.")};
    QList<SongPassage> passages = passagesIn(show, recordings);
    if (passages.isEmpty())
        return Error{Tr::tr("The music has too few beats to compose to. It needs two bars at least.")};
    for (Passage& passage : passages)
        passage.heat += 0.8 * (options.intensity - 0.5);
    const Rng rng = Rng(options.seed)[recordings.value(passages.first().song.file)->frames()];
    return Composer(prepared(std::move(show), options), options, rng).compose(passages, recordings);
}

} // namespace kamuro
