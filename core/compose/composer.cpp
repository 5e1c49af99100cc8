#include "core/compose/composer.h"

#include "core/base/limits.h"
#include "core/compose/color_schemes.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "core/presets/preset_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

enum class SectionRngKey : std::uint8_t { Cast, Blocks, Figure, Accents, Wall, Fill };

/// The seconds before a silence or a wall in which nothing else bursts.
constexpr double beforeSilence = 1.5;
constexpr double beforeWall = 0.3;

/// The bars that a passage's pattern fires in: all but those that are far softer than the rest.
QList<Range> soundingIn(const Passage& passage, double end)
{
    constexpr double softerHeat = 0.25;
    const double mean = meanOf(passage.bars, &Bar::heat);
    QList<Range> stretches;
    for (const Bar& bar : passage.bars) {
        const bool rests = bar.isSilent() || bar.heat < mean - softerHeat;
        if (!rests || passage.isClimax() || passage.role == SectionRole::Opening)
            stretches.append({bar.start(), std::min(bar.end, end)});
    }
    return stretches;
}

/// The last figure of the show's own that the user has made or changed.
PresetRef ownFigureOf(const Show& show)
{
    const auto isOwn = [](const PresetRef& preset) {
        return std::ranges::any_of(preset->layers, &Layer::showsItsFace) &&
               std::ranges::none_of(builtInPresets(),
                                    [&](const PresetRef& builtIn) { return isCopyOf(*preset, *builtIn); });
    };
    const auto found = std::find_if(show.presets.rbegin(), show.presets.rend(), isOwn);
    return found != show.presets.rend() ? *found : nullptr;
}

/// The options with a seed that also depends on the songs, so that different songs get different colours.
ComposeOptions seededBySongs(ComposeOptions options, const Music& music)
{
    for (const Song& song : music.songs)
        options.seed = Rng(options.seed)[qRound64(1000 * song.length)].seed() / 2;
    return options;
}

} // namespace

Composer::Composer(const Show& show, const ComposeOptions& options, Rng rng)
    : m_draft(show, options), m_maker(m_draft.show(), options.presets, rng[0]),
      m_casting(schemesOf(seededBySongs(options, show.music), show.settings.palette, rng[1]), options.seed),
      m_rng(rng[2])
{
}

Result<Show> Composer::compose(const QList<PlannedSong>& songs, const Progress& progress)
{
    for (int number = 0; number < songs.size(); ++number) {
        const PlannedSong& planned = songs[number];
        const QList<Passage>& passages = planned.passages;

        for (int index = 0; index < passages.size(); ++index) {
            if (!progress.report((number + index / static_cast<double>(passages.size())) /
                                 static_cast<double>(songs.size())))
                return cancelled();
            const Passage& passage = passages[index];
            // A hit that opens the music may come before its first bar, and one that ends a silence within
            // it.
            const bool followsSilence = index == 0 || (passages[index - 1].role == SectionRole::Blackout &&
                                                       passages[index - 1].bars.last().isSilent());
            Range seconds{passage.seconds().min -
                              (followsSilence ? passage.bars.first().end - passage.seconds().min : 0),
                          passage.seconds().max};
            if (passage.wall)
                seconds.max = *passage.wall - beforeWall;
            const bool endsInSilence =
                index + 1 < passages.size() && passages[index + 1].role == SectionRole::Blackout;
            const Rng rng = m_rng[number][index];
            const Section section{planned,
                                  passage,
                                  m_casting.castOf(passage, planned.song.id, rng[SectionRngKey::Cast]),
                                  seconds,
                                  soundingIn(passage, seconds.max - (endsInSilence ? beforeSilence : 0)),
                                  rng};
            if (const Result<> result =
                    m_draft.reaches({seconds.min, std::max(passage.seconds().max, passage.wall.value_or(0))})
                        ? write(section)
                        : success();
                !result)
                return result.error();
        }
    }
    return m_draft.finished();
}

Result<> Composer::write(const Section& section)
{
    const QList<Accent>& accents = section.planned.accents.all();
    mark(section);
    if (section.passage.role == SectionRole::Blackout)
        return {};
    Result<> result = addFigure(section);
    // What follows the last wall gets single shells only.
    if (result && (section.passage.marker || section.seconds.min < section.planned.accents.ending()))
        result = addPattern(section);
    for (qsizetype index = 0; result && index < accents.size(); ++index) {
        if (section.seconds.holds(accents[index].time))
            result = addAccent(section, accents[index], section.rng[SectionRngKey::Accents][index]);
    }
    if (result && section.passage.wall)
        result = addWall(section, *section.passage.wall);
    return result ? fillUp(section) : result;
}

void Composer::mark(const Section& section)
{
    const Passage& passage = section.passage;
    if (passage.marker)
        return;
    QString name;
    if (passage.role == SectionRole::Blackout)
        name = QT_TRANSLATE_NOOP("Name", "Blackout");
    else if (passage.role == SectionRole::FalseFinale)
        name = QT_TRANSLATE_NOOP("Name", "False finale");
    else if (passage.role == SectionRole::Finale)
        name = QT_TRANSLATE_NOOP("Name", "Finale");
    else if (passage.role == SectionRole::Opening)
        name = QT_TRANSLATE_NOOP("Name", "Opening");
    else if (&passage == &section.planned.passages.first())
        name = section.planned.song.name().left(limits::nameLength);
    else if (passage.role == SectionRole::Build)
        name = QT_TRANSLATE_NOOP("Name", "Build");
    else
        name = QString(QT_TRANSLATE_NOOP("Name", "Part %1")).arg(++m_parts);
    const ColorScheme scheme = section.cast.scheme;
    m_draft.mark({.name = name,
                  .time = passage.seconds().min,
                  .composed = true,
                  .role = passage.role,
                  .intensity = std::round(100 * std::clamp(passage.heat, 0.0, 1.0)) / 100,
                  .colors = {scheme.lead, scheme.second}});
}

Result<> Composer::addPattern(const Section& section)
{
    const Passage& passage = section.passage;
    const Rhythm& rhythm = section.planned.song.rhythm;
    const Measure measure{passage.barsInMotif * rhythm.beatsPerBar / measuresInMotif, rhythm.beatsPerBar};
    QList<PatternId> patterns;
    for (const ColorScheme& scheme : {section.cast.scheme, section.cast.alternate}) {
        if (!patterns.isEmpty() && scheme.lead == section.cast.scheme.lead)
            break;
        const Result<Pattern> pattern =
            m_maker.make(*section.cast.motif, scheme, measure, section.cast.growth);
        if (!pattern || pattern->cues.isEmpty())
            return pattern ? success() : pattern.error();
        patterns.append(m_draft.add(passage.role == SectionRole::Opening
                                        ? withQuickLifts(*pattern, passage.seconds().min)
                                        : *pattern));
    }
    const Rng rng = section.rng[SectionRngKey::Blocks];
    for (int use = 0; qsizetype{use} * passage.barsInMotif < passage.bars.size(); ++use) {
        const Bar& bar = passage.bars[qsizetype{use} * passage.barsInMotif];
        const Block block{.pattern = patterns[use % patterns.size()],
                          .time = bar.start(),
                          .seed = rng[use].seed(),
                          .mirrored = (use + rng.bits()) % 2 == 1};
        if (!bar.isDoubtful) {
            m_draft.place(block, section.sounding);
            continue;
        }
        // Where the beat is doubtful, each shot goes to the sound that is nearest.
        for (Shot shot : m_draft.shotsOf(block)) {
            shot.time = section.planned.accents.onsetNear(shot.time, rhythm.period() / 2).value_or(shot.time);
            m_draft.place(shot, section.sounding);
        }
    }
    return {};
}

/// The pattern with shorter lift times for shells that would otherwise be launched before the show
/// starts.
Pattern Composer::withQuickLifts(Pattern pattern, double start)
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

/// A figure shell, which no other shell overlaps. It starts its own section, and sometimes ends a calm one.
Result<> Composer::addFigure(const Section& section)
{
    constexpr double hottest = 0.66;
    constexpr double leastApart = 50;
    constexpr double height = 0.62;
    const Passage& passage = section.passage;
    const bool isAsked = passage.role == SectionRole::MyFigure;
    const Bar& bar = passage.bars[isAsked ? 0
                                          : std::max<qsizetype>(0, passage.bars.size() -
                                                                       std::max(1, passage.barsInMotif / 2))];
    const bool isCalm = (passage.role == SectionRole::Quiet || passage.role == SectionRole::Groove) &&
                        passage.heat <= hottest;
    const Range shown{bar.start() - 2, bar.start() + 4};
    const bool hidesAHit = std::ranges::any_of(section.planned.accents.all(), [&](const Accent& accent) {
        return shown.holds(accent.time) &&
               (accent.kind == Accent::Kind::Wall || accent.kind == Accent::Kind::Strong);
    });
    if (!isAsked && (!isCalm || bar.isSilent() || passage.bars.size() <= passage.barsInMotif ||
                     bar.start() < m_lastFigure + leastApart || hidesAHit))
        return {};
    const Rng rng = section.rng[SectionRngKey::Figure];
    const double place = isAsked ? 0.5 : 0.3 + 0.4 * rng.unit();
    const MotifPart part{.role = PresetRole::Figure,
                         .across = {place, place},
                         .stations = 1,
                         .height = {height, height},
                         .caliber = 150};
    const PresetRef own = isAsked ? ownFigureOf(m_draft.show()) : nullptr;
    Result<QList<Shot>> cues =
        own ? m_maker.cuesOf(own, part, {}, {}) : m_maker.cuesOf(part, section.cast.scheme, {});
    if (!cues)
        return cues.error();
    for (Shot& cue : *cues) {
        cue.time = bar.start();
        m_draft.feature(cue);
    }
    m_lastFigure = bar.start();
    return {};
}

Result<> Composer::fire(const MotifPart& part, const Section& section, double time)
{
    Result<QList<Shot>> cues = m_maker.cuesOf(part, section.cast.scheme, {});
    if (!cues)
        return cues.error();
    for (Shot& cue : *cues) {
        cue.time = time;
        m_draft.place(cue, {section.seconds});
    }
    return {};
}

Result<> Composer::addAccent(const Section& section, const Accent& accent, Rng rng)
{
    if (accent.kind == Accent::Kind::HeldNote) {
        const double place = 0.2 + 0.6 * rng.unit();
        return fire({.role = PresetRole::Canopy,
                     .across = {place, place},
                     .stations = 1,
                     .height = {0.74, 0.74},
                     .caliber = 150,
                     .seconds = accent.seconds,
                     .usesSecondColor = true},
                    section, accent.time);
    }
    // Nothing after a song's last wall may outdo it.
    const bool isAfterEnd = accent.time > section.planned.accents.ending();
    const QList<Motif>& choices = accent.kind == Accent::Kind::Wall ? walls() : strongAccents();
    const Motif& motif =
        accent.kind == Accent::Kind::Soft || isAfterEnd ? softAccent() : choices[rng.bits() % choices.size()];
    for (const MotifPart& part : motif.parts) {
        if (Result<> result = fire(part, section, accent.time); !result)
            return result;
    }
    return {};
}

Result<> Composer::addWall(const Section& section, double time)
{
    const double growth = section.passage.role == SectionRole::Finale ? 1 : 0.7;
    const Result<Pattern> pattern = m_maker.make(closingSalvo(), section.cast.scheme, {}, growth);
    if (!pattern || pattern->cues.isEmpty())
        return pattern ? success() : pattern.error();
    m_draft.placeAlways(Block{
        .pattern = m_draft.add(*pattern), .time = time, .seed = section.rng[SectionRngKey::Wall].seed()});
    return {};
}

/// Adds shells on the beats for as long as the sky is darker than the music is loud.
Result<> Composer::fillUp(const Section& section)
{
    constexpr double leastLight = 0.25;
    constexpr double fullLight = 14;
    constexpr int mostOnBeat = 3;
    const Passage& passage = section.passage;
    const double asked = passage.heat - meanOf(passage.bars, &Bar::heat);
    const double reach = section.planned.song.rhythm.period() / 2;
    for (const Bar& bar : passage.bars) {
        for (const double beat : bar.beats) {
            // A shell is at its brightest a second after its break.
            const Bar& lit = beat + 1 < bar.end || &bar == &passage.bars.last() ? bar : *std::next(&bar);
            const double heat = std::clamp(lit.heat + asked, 0.0, 1.2);
            const double wanted = leastLight + fullLight * std::pow(heat, 2.5);
            const double time =
                bar.isDoubtful ? section.planned.accents.onsetNear(beat, reach).value_or(beat) : beat;
            for (int added = 0; added < mostOnBeat && !bar.isSilent() &&
                                time < section.sounding.value(section.sounding.size() - 1).max;
                 ++added) {
                for (const Shot& shot : m_draft.fired().sliced(m_metered))
                    m_light.add(shot, *m_draft.show().preset(shot.preset));
                m_metered = m_draft.fired().size();
                if (m_light.during({time, time + 2}) >= wanted)
                    break;
                const Rng rng = section.rng[SectionRngKey::Fill][qRound64(1000 * time)][added];
                const double place = rng[0].unit();
                const double height = 0.4 + 0.36 * rng[1].unit();
                const bool isCrown = height > 0.66 && heat > 0.5;
                if (Result<> result = fire({.role = isCrown ? PresetRole::Canopy : PresetRole::Flower,
                                            .across = {place, place},
                                            .stations = 1,
                                            .height = {height, height},
                                            .caliber = heat > 0.5 ? 150.0 : 100.0,
                                            .usesSecondColor = isCrown || rng[2].unit() < 0.25},
                                           section, time);
                    !result)
                    return result;
            }
        }
    }
    return {};
}

} // namespace kamuro
