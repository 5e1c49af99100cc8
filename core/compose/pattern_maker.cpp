#include "core/compose/pattern_maker.h"

#include "core/compose/color_schemes.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/framing.h"
#include "core/site/position_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

double topOf(const Framing& framing)
{
    return framing.y + framing.height / 2;
}

/// The longest step, in beats, that agrees with the metre and fits `steps` times into `beats`.
double stepFor(int steps, double beats, Measure measure)
{
    const double bar = measure.beatsPerBar;
    double step = 2.0 * measure.beats;
    while (step * steps >= beats)
        step = step > 1 && std::fmod(step, 2) != 0           ? 1
               : step > bar && std::fmod(step / 2, bar) != 0 ? bar
                                                             : step / 2;
    return step;
}

/// The part with more shells, as far as each still has a beat of its own.
MotifPart grown(MotifPart part, double scale, Measure measure)
{
    if (part.stations < 2 || part.role == PresetRole::Cake)
        return part;
    const int wanted = qRound(part.stations * scale);
    while (part.stations < wanted &&
           (part.length == 0 || stepsIn(part.order, part.stations + 1) < part.length * measure.beats))
        ++part.stations;
    part.stations = std::min(part.stations, std::max(2, wanted));
    return part;
}

/// The positions that fire a part on the ground.
QList<Position> stationsAmong(const QList<Position>& places, const MotifPart& part)
{
    const auto last = static_cast<double>(places.size() - 1);
    const qsizetype first = std::llround(part.across.min * last);
    const qsizetype among = std::llround(part.across.max * last) - first + 1;
    // A row of more would be one bar of light.
    constexpr qsizetype mostInRow = 32;
    const qsizetype count = std::min(part.stations > 0 ? part.stations : mostInRow, among);
    QList<Position> stations;
    for (qsizetype station = 0; station < count; ++station)
        stations.append(places[first + evenlyPicked(station, count, among)]);
    return stations;
}

/// Fires a shell from one of the nearest places, and leans it to burst over `x`.
void aimAt(Shot& shell, double x, const QList<Position>& places, Rng rng)
{
    constexpr double steepest = 24;
    constexpr double nearEnough = 20;
    const Position& place = *std::ranges::min_element(places, {}, [&](const Position& any) {
        return std::abs(any.x - x) + nearEnough * rng[&any - places.constData()].unit();
    });
    shell.position = place.id;
    shell.angle =
        std::round(std::clamp(degrees(std::atan2(x - place.x, *shell.height)), -steepest, steepest)) + 0.0;
}

} // namespace

PatternMaker::PatternMaker(Show& show, const QList<PresetRef>& presets, Rng rng)
    : m_show(show),
      m_picker(presets, 0.72 * std::min(show.settings.framing.width, topOf(show.settings.framing)), rng[0]),
      m_rng(rng[1])
{
    Q_ASSERT(!show.positions.isEmpty());
    // Shells are not fired from high on a structure, unless there is no other place.
    constexpr double highest = 40;
    constexpr qsizetype mostPlaces = 48;
    QList<Position> sorted = show.positions;
    if (std::ranges::min(sorted, {}, &Position::y).y < highest)
        sorted.removeIf([](const Position& position) { return position.y >= highest; });
    std::ranges::stable_sort(sorted, {}, &Position::x);
    const qsizetype count = std::min(sorted.size(), mostPlaces);
    for (qsizetype place = 0; place < count; ++place) {
        const Position& position = sorted[evenlyPicked(place, count, sorted.size())];
        m_places.append({position, show.groupOf(position)});
    }
}

Result<Pattern> PatternMaker::make(const Motif& motif, ColorScheme scheme, Measure measure, double growth)
{
    constexpr double usualPositions = 5;
    const double scale =
        growth *
        std::clamp(1 + 0.18 * std::log2(static_cast<double>(m_places.size()) / usualPositions), 1.0, 1.5);
    recast();
    Pattern pattern{.name = QLatin1String(motif.name)};
    for (const MotifPart& part : motif.parts) {
        const Result<QList<Shot>> cues = cuesOf(grown(part, scale, measure), scheme, measure);
        if (!cues)
            return cues.error();
        pattern.cues.append(asCues(*cues));
    }
    recast();
    return pattern;
}

Result<QList<Shot>> PatternMaker::cuesOf(const MotifPart& part, ColorScheme scheme, Measure measure)
{
    if (part.usesSecondColor)
        scheme = scheme.exchanged();
    const Result<PresetRef> preset = presetFor(part, scheme);
    if (!preset || !*preset)
        return preset ? Result(QList<Shot>()) : preset.error();
    return cuesOf(*preset, part, m_keepsColors ? std::nullopt : std::optional(scheme), measure);
}

Result<QList<Shot>> PatternMaker::cuesOf(const PresetRef& preset, const MotifPart& part,
                                         std::optional<ColorScheme> scheme, Measure measure)
{
    const Rng rng = m_rng[m_parts++];
    const bool isAerial = preset->isSingleShell();
    const QList<Position> places = placesFor(*preset);
    if (places.isEmpty())
        return QList<Shot>();
    const QList<Position> stations = isAerial ? stationsFor(part) : stationsAmong(places, part);
    QList<PositionId> route;
    for (const Position& station : stations)
        route.append(station.id);
    const int steps = stepsIn(part.order, static_cast<int>(route.size()));
    // A pattern's times are beats, so steps of seconds count beats here.
    Sequence sequence{.order = part.order,
                      .step = steps > 0 ? stepFor(steps, part.length * measure.beats, measure) : 0,
                      .unit = TimeUnit::Seconds,
                      .angles = part.angles,
                      .lean = part.degrees,
                      .degrees = part.degrees,
                      .shots = part.shots,
                      .heights = preset->isSingleShell() ? part.heights : Sequence::Heights::Kept,
                      .lowest = heightFor(preset, part.height.min),
                      .highest = heightFor(preset, part.height.max),
                      .seed = rng[0].seed()};

    const Shot first{.preset = preset->id, .time = part.start * measure.beats, .seed = rng[1].seed()};
    const Show site{.positions = stations, .presets = {preset}, .structures = m_show.structures};
    Result<QList<Shot>> shots = sequenced(site, {scheme ? inScheme(first, *scheme) : first}, route, sequence);
    for (qsizetype index = 0; shots && isAerial && index < shots->size(); ++index)
        aimAt((*shots)[index], site.placeOf(shots->at(index).position).x, places, rng[2][index]);
    return shots;
}

Result<QList<Shot>> PatternMaker::filler(ColorScheme scheme, Rng rng)
{
    const double place = rng[0].unit();
    const double height = 0.4 + 0.3 * rng[1].unit();
    return cuesOf({.role = PresetRole::Canopy,
                   .across = {place, place},
                   .stations = 1,
                   .height = {height, height},
                   .usesSecondColor = true},
                  scheme, {});
}

Result<PresetRef> PatternMaker::presetFor(const MotifPart& part, ColorScheme scheme)
{
    PresetRef& picked = m_cast[{part.role, part.caliber, part.seconds, part.usesSecondColor}];
    if (!picked || part.role == PresetRole::Figure)
        picked = m_picker.pick({part.role, part.caliber, part.seconds}, scheme, [this](const Preset& preset) {
            return std::ranges::any_of(m_places,
                                       [&](const auto& place) { return place.second.mayFire(preset); });
        });
    if (!picked || m_copies.contains(picked->id))
        return picked ? m_copies.value(picked->id) : nullptr;
    const PresetRef own = counterpartIn(m_show, picked);
    const Result<Show> next = withPreset(m_show, *own);
    if (!next)
        return next.error();
    m_show = *next;
    return *m_copies.insert(picked->id, m_show.preset(own->id));
}

Shot PatternMaker::inScheme(Shot cue, ColorScheme scheme)
{
    m_resolver.follow({.presets = m_show.presets});
    Palette colors = m_resolver.baseColorsOf(cue);
    for (qsizetype index = 0; index < colors.size(); ++index) {
        const Hue hue = hueOf(colors[index]);
        const bool fits = hue == hueOf(scheme.lead) || (index > 0 && hue == hueOf(scheme.second));
        if (scheme.isExact || !fits)
            colors[index] = index == 0 || hue == hueOf(scheme.lead) ? scheme.lead : scheme.second;
    }
    cue.colors = m_resolver.colorsShowing(cue, colors);
    return cue;
}

QList<Position> PatternMaker::placesFor(const Preset& preset) const
{
    QList<Position> places;
    for (const auto& [position, group] : m_places) {
        if (group.mayFire(preset))
            places.append(position);
    }
    return places;
}

QList<Position> PatternMaker::stationsFor(const MotifPart& part) const
{
    // A small site still fills this share of the framing's width.
    constexpr double leastWidth = 0.4;
    const Range site{m_places.first().first.x, m_places.last().first.x};
    const double width = std::max(site.length(), leastWidth * m_show.settings.framing.width);
    const int count = part.stations > 0 ? part.stations : static_cast<int>(m_places.size());
    QList<Position> stations(count);
    for (int station = 0; station < count; ++station) {
        const double across =
            std::lerp(part.across.min, part.across.max, count > 1 ? station / (count - 1.0) : 0.5);
        stations[station] = {.x = (site.min + site.max) / 2 + (across - 0.5) * width};
    }
    return stations;
}

double PatternMaker::heightFor(const PresetRef& preset, double fraction)
{
    if (!preset->isSingleShell())
        return burstHeights.min;
    if (!m_reaches.contains(preset->id)) {
        const Framing framing = soloShow(preset).settings.framing;
        m_reaches.insert(preset->id, framing.y + 0.45 * framing.height - *preset->lift.height);
    }
    const double top = topOf(m_show.settings.framing);
    const double reach = m_reaches.value(preset->id);
    const double lowest = std::min(0.9 * reach + 0.08 * top, top / 2);
    return std::clamp(std::round(std::max(lowest, std::min(fraction * top, top - reach))), burstHeights.min,
                      burstHeights.max);
}

Block withinLimits(Block block, const Show& show, CueResolver& resolver)
{
    block.mirrored =
        block.mirrored && std::ranges::all_of(resolver.firedBy(block), [&](const Shot& shot) {
            const Position* position = show.position(shot.position);
            return position == nullptr || show.groupOf(*position).mayFire(*show.preset(shot.preset));
        });
    return block;
}

Show builtInPatterns(const Show& site)
{
    const QList<ColorScheme> schemes = schemesOf({.seed = 0}, site.settings.palette, Rng(1));
    Show show{.settings = {.framing = site.settings.framing},
              .positions = site.positions,
              .structures = site.structures,
              .groups = site.groups};
    if (show.positions.isEmpty())
        show.positions = emptyShow().positions;
    PatternMaker maker(show, builtInPresets(), Rng(1));
    for (const Motif& motif : bodyMotifs()) {
        if (const Result<Pattern> pattern =
                maker.make(motif, schemes.at(show.patterns.size() % schemes.size()), {}))
            show.patterns.append(*pattern);
    }
    return show;
}

} // namespace kamuro
