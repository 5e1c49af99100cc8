#include "core/compose/pattern_maker.h"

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
    for (qsizetype place = 0; place < count; ++place)
        m_places.append(sorted[evenlyPicked(place, count, sorted.size())].id);
}

Result<Pattern> PatternMaker::make(const Motif& motif, ColorScheme scheme, Measure measure)
{
    m_cast.clear();
    Pattern pattern{.name = QLatin1String(motif.name)};
    for (const MotifPart& part : motif.parts) {
        const Result<QList<Shot>> cues = cuesOf(part, scheme, measure);
        if (!cues)
            return cues.error();
        pattern.cues.append(asCues(*cues));
    }
    m_cast.clear();
    return pattern;
}

Result<QList<Shot>> PatternMaker::cuesOf(const MotifPart& part, ColorScheme scheme, Measure measure)
{
    if (part.usesSecondColor)
        scheme = scheme.exchanged();
    const Result<PresetRef> preset = presetFor(part, scheme);
    if (!preset || !*preset)
        return preset ? Result(QList<Shot>()) : preset.error();
    const Rng rng = m_rng[m_parts++];
    const bool isAerial = (*preset)->lift.hasHeight();
    const QList<PositionId> route = routeFor(part, isAerial);
    const int steps = stepsIn(part.order, static_cast<int>(route.size()));
    // A pattern's times are beats, so steps of seconds count beats here.
    Sequence sequence{.order = part.order,
                      .step = steps > 0 ? stepFor(steps, part.length * measure.beats, measure) : 0,
                      .unit = TimeUnit::Seconds,
                      .angles = part.angles,
                      .lean = part.degrees,
                      .degrees = part.degrees,
                      .shots = part.shots,
                      .heights = (*preset)->isSingleShell() ? part.heights : Sequence::Heights::Kept,
                      .lowest = heightFor(*preset, part.height.min),
                      .highest = heightFor(*preset, part.height.max),
                      .seed = rng[0].seed()};
    // Shells from one position are fanned out, or they would look like one.
    if (isAerial && route.size() > m_places.size()) {
        constexpr double apart = 44;
        sequence.angles = Sequence::Angles::Fan;
        sequence.degrees = apart;
    }
    const Shot first{.preset = (*preset)->id, .time = part.start * measure.beats, .seed = rng[1].seed()};
    return sequenced({.positions = m_show.positions, .presets = {*preset}, .structures = m_show.structures},
                     {m_keepsColors ? first : inScheme(first, scheme)}, route, sequence);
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
    PresetRef& picked = m_cast[{part.role, part.caliber, part.usesSecondColor}];
    if (!picked || part.role == PresetRole::Figure)
        picked = m_picker.pick(part.role, scheme, part.caliber);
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

QList<PositionId> PatternMaker::routeFor(const MotifPart& part, bool isAerial) const
{
    const auto last = static_cast<double>(m_places.size() - 1);
    const qsizetype first = std::llround(part.across.min * last);
    const qsizetype among = std::llround(part.across.max * last) - first + 1;
    const qsizetype wanted = part.stations > 0 ? part.stations : among;
    const qsizetype count = isAerial ? wanted : std::min(wanted, among);
    QList<PositionId> route;
    for (qsizetype station = 0; station < count; ++station)
        route.append(m_places[first + evenlyPicked(station, count, among)]);
    return route;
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

Show builtInPatterns(const Show& site)
{
    constexpr Rgb gold{0xffb860};
    constexpr Rgb silver{0xf0f4ff};
    constexpr std::array<ColorScheme, 4> schemes{
        {{{0xff1030}, gold}, {{0x3850ff}, gold}, {{0x10ff70}, silver}, {{0xd830ff}, gold}}};
    Show show{.settings = {.framing = site.settings.framing},
              .positions = site.positions,
              .structures = site.structures};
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
