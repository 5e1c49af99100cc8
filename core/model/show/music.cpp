#include "core/model/show/music.h"

#include "core/base/limits.h"
#include "core/base/smooth_step.h"
#include "core/base/vec3.h"

#include <QFileInfo>
#include <algorithm>
#include <cmath>

namespace kamuro {

double Rhythm::period() const
{
    // A sample will do, and keeps this cheap for hours of beats.
    std::vector<double> gaps;
    for (qsizetype index = 1; index < beats.size(); index += 1 + beats.size() / 200)
        gaps.push_back(beats[index] - beats[index - 1]);
    std::ranges::sort(gaps);
    return gaps.empty() ? 0.5 : gaps[gaps.size() / 2];
}

QString Song::name() const
{
    return QFileInfo(file).completeBaseName();
}

Song::Fit Song::fitTo(double fileSeconds) const
{
    // Decoders differ by a few hundredths of a second.
    constexpr double tolerance = 0.1;
    if (length <= 0)
        return {.isUnknown = true};
    return {.differs = std::abs(fileSeconds - length) >= tolerance,
            .lostSeconds = std::min(length, toFile(span().max)) - fileSeconds};
}

Range Song::span() const
{
    const double last = out > 0 && (out < length || length == 0) ? out : length;
    return {start, std::clamp(toShow(last), start, limits::showSeconds)};
}

double Song::fadeAt(double time) const
{
    const Range heard = span();
    const auto rise = [](double seconds, double fade) {
        // Even without a fade, a cut in the middle of a wave would click.
        constexpr double shortest = 0.002;
        return smoothStep(seconds / std::max(fade, shortest));
    };
    return (in == 0 && fadeIn == 0 && time >= heard.min ? 1 : rise(time - heard.min, fadeIn)) *
           rise(heard.max - time, fadeOut);
}

double Song::toShowOnBeat(double inFile) const
{
    constexpr double onTheBeat = 0.025;
    const double time = toShow(inFile);
    const QList<Beat> beats = beatsIn({time - onTheBeat, time + onTheBeat});
    return beats.isEmpty() ? toMilliseconds(time) : beats.first().time;
}

Times Song::hitsIn(Range seconds) const
{
    const Range heard{std::max(seconds.min, span().min), std::min(seconds.max, span().max)};
    Times times;
    for (const double hit : rhythm.hits) {
        if (const double time = toShow(hit); time >= heard.min && time <= heard.max)
            times.append(toShowOnBeat(hit));
    }
    return times;
}

QList<Beat> Song::beatsIn(Range seconds) const
{
    constexpr double rounding = 0.0005;
    const Range heard = span();
    const double last = toFile(std::min(seconds.max, heard.max)) + rounding;
    QList<Beat> found;
    for (auto beat =
             std::ranges::lower_bound(rhythm.beats, toFile(std::max(seconds.min, heard.min)) - rounding);
         beat != rhythm.beats.end() && *beat <= last; ++beat)
        found.append({std::max(0.0, toMilliseconds(toShow(*beat))),
                      rhythm.placeInBar(beat - rhythm.beats.begin()), rhythm.beatsPerBar, id});
    return found;
}

double Crossfades::levelAt(double time) const
{
    const auto rise = [](double seconds, double length) {
        return seconds >= length ? 1 : std::sin(tau / 4 * std::max(0.0, seconds) / length);
    };
    return (in.length() > 0 ? rise(time - in.min, in.length()) : 1) *
           (out.length() > 0 ? rise(out.max - time, out.length()) : 1);
}

bool Music::hasBeats() const
{
    return std::ranges::any_of(songs, [](const Song& song) { return !song.rhythm.beats.isEmpty(); });
}

double Music::end() const
{
    double last = 0;
    for (const Song& song : songs)
        last = std::max(last, song.span().max);
    return last;
}

QStringList Music::files() const
{
    QStringList paths;
    for (const Song& song : songs)
        paths.append(song.file);
    paths.removeDuplicates();
    return paths;
}

const Song* Music::song(SongId id) const
{
    const auto found = std::ranges::find(songs, id, &Song::id);
    return found == songs.end() ? nullptr : &*found;
}

const Song* Music::songAt(double time) const
{
    const auto found = std::ranges::min_element(songs, {}, [&](const Song& song) {
        const Range lead = leadOf(song);
        return lead.holds(time) ? -1 : std::max({0.0, lead.min - time, time - lead.max});
    });
    return found == songs.end() ? nullptr : &*found;
}

Crossfades Music::crossfadesOf(const Song& song) const
{
    const Range own = song.span();
    Crossfades fades{{own.min, own.min}, {own.max, own.max}};
    for (const Song& other : songs) {
        const Range theirs = other.span();
        if (other.muted)
            continue;
        if (theirs.min < own.min && theirs.max < own.max)
            fades.in.max = std::max(fades.in.max, theirs.max);
        if (theirs.min > own.min && theirs.max > own.max)
            fades.out.min = std::min(fades.out.min, theirs.min);
    }
    return fades;
}

Range Music::leadOf(const Song& song) const
{
    const Range own = song.span();
    Range lead = own;
    for (const Song& other : songs) {
        const Range theirs = other.span();
        if (other.id == song.id || other.rhythm.beats.isEmpty())
            continue;
        const bool isTwin = theirs.min == own.min && theirs.max == own.max;
        if (isTwin ? other.id < song.id : theirs.min <= own.min && theirs.max >= own.max)
            return {own.min, own.min};
        if (song.rhythm.beats.isEmpty())
            continue;
        if (theirs.min < own.min)
            lead.min = std::max(lead.min, (own.min + theirs.max) / 2);
        if (theirs.max > own.max)
            lead.max = std::min(lead.max, (own.max + theirs.min) / 2);
    }
    return lead;
}

QList<Beat> Music::beatsIn(Range seconds) const
{
    // Where two songs join, of two beats within this many seconds only the later song's is kept.
    constexpr double closest = 0.1;
    QList<std::pair<Range, const Song*>> leads;
    for (const Song& song : songs) {
        if (song.start <= seconds.max + closest && song.span().max >= seconds.min - closest)
            leads.append({leadOf(song), &song});
    }
    std::ranges::sort(leads, {}, [](const auto& entry) { return entry.first.min; });
    QList<Beat> found;
    for (const auto& [lead, song] : std::as_const(leads)) {
        const QList<Beat> own =
            lead.length() > 0
                ? song->beatsIn({std::max(lead.min, seconds.min), std::min(lead.max, seconds.max + closest)})
                : QList<Beat>();
        while (!own.isEmpty() && !found.isEmpty() && found.last().time > own.first().time - closest)
            found.removeLast();
        found.append(own);
    }
    while (!found.isEmpty() && toMilliseconds(seconds.max) < found.last().time)
        found.removeLast();
    return found;
}

std::optional<double> Music::nearestBeat(double time) const
{
    constexpr double reach = 4;
    const QList<Beat> near = beatsIn({time - reach, time + reach});
    if (near.isEmpty())
        return {};
    return std::ranges::min(near, {}, [time](const Beat& beat) { return std::abs(beat.time - time); }).time;
}

const Fields<Song>& songFields()
{
    static const auto fields = [] {
        const kind::Number time{{0, limits::showSeconds}, Unit::Seconds, 2, {}};
        const kind::Number fade{{0, 600}, Unit::Seconds, 1, {0, 10}};
        Fields<Song> table{
            field("file", &Song::file, kind::Path{}, QT_TRANSLATE_NOOP("Field", "File"),
                  QT_TRANSLATE_NOOP("Field", "A sound or video file, relative to the show file")),
            field("length", &Song::length, time, QT_TRANSLATE_NOOP("Field", "Length"),
                  QT_TRANSLATE_NOOP("Field",
                                    "How long the whole file is; it is measured when the song is loaded")),
            field("volume", &Song::volume, kind::Number{{0, 2}, Unit::Fraction, 0, {0, 1.5}},
                  QT_TRANSLATE_NOOP("Field", "Volume"), QT_TRANSLATE_NOOP("Field", "How loud the song is"))
                .in(Section::Music),
            field("muted", &Song::muted, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Mute"),
                  QT_TRANSLATE_NOOP("Field", "Leaves the song out, also of exports"))
                .in(Section::Music),
            field("start", &Song::start, momentKind(), QT_TRANSLATE_NOOP("Field", "Starts at"),
                  QT_TRANSLATE_NOOP("Field", "The time of the show at which the song begins"))
                .in(Section::Music),
            field("in", &Song::in, time, QT_TRANSLATE_NOOP("Field", "In point"),
                  QT_TRANSLATE_NOOP("Field", "How far into the file the song begins"))
                .under(Section::Music),
            field(
                "out", &Song::out,
                kind::Number{time.range, Unit::Seconds, 2, {}, QT_TRANSLATE_NOOP("Field", "end of the file")},
                QT_TRANSLATE_NOOP("Field", "Out point"),
                QT_TRANSLATE_NOOP("Field", "How far into the file the song ends; 0 is the end of the file"))
                .in(Section::Music),
            field("fadeIn", &Song::fadeIn, fade, QT_TRANSLATE_NOOP("Field", "Fade in"),
                  QT_TRANSLATE_NOOP("Field", "How long the song takes to come up"))
                .under(Section::Music),
            field("fadeOut", &Song::fadeOut, fade, QT_TRANSLATE_NOOP("Field", "Fade out"),
                  QT_TRANSLATE_NOOP("Field", "How long the song takes to die away"))
                .in(Section::Music),
        };
        addRecord(
            table, "rhythm", &Song::rhythm,
            Fields<Rhythm>{
                field("beats", &Rhythm::beats, kind::TimeList{}, QT_TRANSLATE_NOOP("Field", "Beats"),
                      QT_TRANSLATE_NOOP("Field", "The time of each beat, from the start of the file")),
                field("hits", &Rhythm::hits, kind::TimeList{}, QT_TRANSLATE_NOOP("Field", "Hits"),
                      QT_TRANSLATE_NOOP("Field",
                                        "The time of each chord, crash or entry that deserves an accent")),
                field("doubts", &Rhythm::doubts, kind::TimeList{},
                      QT_TRANSLATE_NOOP("Field", "Doubtful stretches"),
                      QT_TRANSLATE_NOOP("Field",
                                        "The start and the end of each stretch whose beats may be wrong")),
                field("beatsPerBar", &Rhythm::beatsPerBar, kind::Count{{1, 12}, {}},
                      QT_TRANSLATE_NOOP("Field", "Beats in a bar"),
                      QT_TRANSLATE_NOOP("Field", "4 for most songs, 3 for a waltz"))
                    .under(Section::Music),
                field("firstBar", &Rhythm::firstBar, kind::Count{{0, limits::beats}, {}},
                      QT_TRANSLATE_NOOP("Field", "First bar"),
                      QT_TRANSLATE_NOOP("Field", "A beat that starts a bar, counted from 0")),
                field("doubtful", &Rhythm::doubtful, kind::Toggle{},
                      QT_TRANSLATE_NOOP("Field", "Beats doubtful"),
                      QT_TRANSLATE_NOOP(
                          "Field", "The beats that were found may be wrong, and nobody has checked them"))});
        return table;
    }();
    return fields;
}

const Fields<EffectSound>& effectSoundFields()
{
    static const Fields<EffectSound> fields{
        field("volume", &EffectSound::volume, kind::Number{{0, 2}, Unit::Fraction, 0, {0, 1.5}},
              QT_TRANSLATE_NOOP("Field", "Volume"), QT_TRANSLATE_NOOP("Field", "How loud the fireworks are"))
            .in(Section::Sound),
        field("muted", &EffectSound::muted, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Mute"),
              QT_TRANSLATE_NOOP("Field", "Leaves the sound of the fireworks out, also of exports"))
            .in(Section::Sound),
        field("delayed", &EffectSound::delayed, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Delay by distance"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "Sound arrives after the light, as it does outdoors. Without this, bangs land on the beat"))
            .in(Section::Sound),
        field("distance", &EffectSound::distance, kind::Number{{0, 3000}, Unit::Metres, 0, {20, 800}},
              QT_TRANSLATE_NOOP("Field", "Audience at"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "How far from the site the audience stands. From afar, fireworks are duller and quieter"))
            .in(Section::Sound),
    };
    return fields;
}

} // namespace kamuro
