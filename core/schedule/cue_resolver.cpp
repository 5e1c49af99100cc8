#include "core/schedule/cue_resolver.h"

#include "core/base/limits.h"
#include "core/schedule/block_clock.h"
#include "core/schedule/outward.h"
#include "core/schedule/preset_colors.h"

#include <algorithm>

namespace kamuro {

namespace {

int addedShift(int first, int second)
{
    return std::clamp(first + second, -limits::cues, limits::cues);
}

} // namespace

void CueResolver::follow(const Show& show)
{
    if (show.music != m_show.music)
        m_beats = BeatGrid(show.music);
    m_router.follow(show);
    if (show.presets != m_show.presets) {
        m_baseColors.clear();
        m_recolored.clear();
        m_presets.clear();
        for (const PresetRef& preset : show.presets)
            m_presets.insert(preset->id, preset);
    }
    if (show.patterns != m_show.patterns) {
        m_baseColors.removeIf(
            [](decltype(m_baseColors)::iterator entry) { return static_cast<bool>(entry.key().second); });
        m_patterns.clear();
        for (const Pattern& pattern : show.patterns)
            m_patterns.insert(pattern.id, m_patterns.size());
    }
    m_show = show;
}

Cue CueResolver::carried(const Cue& cue, bool mirrors, const std::function<PositionId(PositionId)>& next)
{
    if (const Block* block = cue.block()) {
        Block moved = m_router.rerouted(*block, next);
        if (mirrors) {
            moved.mirrored = !moved.mirrored;
            moved.shift = -moved.shift;
        }
        return moved;
    }
    const Shot& shot = *cue.shot();
    return (mirrors ? mirroredTo : firedFrom)(m_show, shot,
                                              shot.position ? next(shot.position) : PositionId());
}

QList<Cue> CueResolver::cuesOf(const Block& block)
{
    QList<Cue> cues = m_show.patterns.at(m_patterns.value(block.pattern)).cues;
    const PositionMap destinations = m_router.destinationsOf(block);
    const auto destinationOf = [&](PositionId position) {
        return m_show.onSite(destinations.value(position, position));
    };
    const BlockClock clock(block, m_beats);
    const auto timeOf = [&](double beat) { return toMilliseconds(clock.timeOf(beat)) + 0.0; };
    const Palette base = block.colors.isSet() ? baseColorsOf(block) : Palette();
    const Palette shown = block.colors.isSet() ? shownColorsOf(block) : Palette();
    for (Cue& cue : cues) {
        cue = carried(cue, block.mirrored, destinationOf);
        const double beat = cue.time() * block.stretch;
        cue.visit([&](auto& own) {
            own.time = timeOf(beat);
            own.seed ^= block.seed;
            own.marker = block.marker;
            own.composed = block.composed;
            own.set = block.set;
        });
        if (Block* inner = cue.block()) {
            inner->stretch *= block.stretch;
            inner->shift = addedShift(inner->shift, block.shift);
            if (!block.ownBeats.isEmpty()) {
                Times times = beatsOf(*inner);
                for (double& time : times)
                    time = timeOf(beat + time);
                inner->ownBeats = beatsGiving(*inner, times);
            }
        } else {
            // Otherwise every use of the pattern would be wired to the same pin.
            cue.shot()->address.clear();
        }
        if (base == shown)
            continue;
        Palette colors = shownColorsOf(cue);
        for (Rgb& color : colors) {
            if (const qsizetype index = indexOfShade(base, color); index >= 0 && shown[index] != base[index])
                color = shown[index];
        }
        cue.setColors(colorsShowing(cue, colors));
    }
    return cues;
}

QList<Shot> CueResolver::firedBy(const Cue& cue)
{
    if (const Shot* shot = cue.shot())
        return {*shot};
    QList<Shot> fired;
    for (const Cue& inner : cuesOf(*cue.block()))
        fired.append(firedBy(inner));
    return fired;
}

QList<double> CueResolver::beatsOf(const Block& block) const
{
    QList<double> beats;
    for (const Cue& cue : m_show.patterns.at(m_patterns.value(block.pattern)).cues) {
        for (const double inner : cue.isBlock() ? beatsOf(*cue.block()) : QList{0.0})
            beats.append((cue.time() + inner) * block.stretch);
    }
    return beats;
}

QList<TimedBeat> CueResolver::beatsGiving(const Block& block, const Times& times) const
{
    constexpr double stepsInBeat = 1e6;
    std::map<double, double> byBeat{{0, block.time}};
    const QList<double> beats = beatsOf(block);
    for (qsizetype index = 0; index < beats.size(); ++index)
        byBeat.try_emplace(std::round(beats[index] * stepsInBeat) / stepsInBeat + 0.0, times[index]);
    QList<TimedBeat> own;
    // Rounding may have put two close beats out of order.
    for (const auto& [beat, time] : byBeat)
        own.append({beat, own.isEmpty() ? time : std::max(time, own.last().time)});
    if (!areRising(own))
        own.append({own.last().beat + 1, own.last().time + m_beats.secondsIn(TimeUnit::Beats, block.time)});
    return own;
}

Cue CueResolver::intoPattern(const Block& block, Cue cue,
                             const std::function<PositionId(PositionId)>& sourceOf)
{
    // Fine enough for a millisecond at any tempo.
    constexpr double stepsInBeat = 10'000;
    const double beats = BlockClock(block, m_beats).beatAt(cue.time()) / block.stretch;
    cue = carried(cue, block.mirrored, sourceOf);
    cue.visit([&](auto& own) {
        own.time = std::round(beats * stepsInBeat) / stepsInBeat + 0.0;
        own.seed ^= block.seed;
        own.marker = {};
        own.composed = false;
        own.set.clear();
    });
    if (Shot* shot = cue.shot()) {
        shot->keepsIgnition = false;
        shot->address.clear();
    } else {
        Block& inner = *cue.block();
        inner.stretch /= block.stretch;
        inner.ownBeats.clear();
        inner.shift = addedShift(inner.shift, block.mirrored ? block.shift : -block.shift);
    }
    return cue;
}

Palette CueResolver::baseColorsOf(const Cue& cue)
{
    const std::pair key(cue.preset(), cue.pattern());
    if (const auto known = m_baseColors.constFind(key); known != m_baseColors.constEnd())
        return *known;
    if (!cue.isBlock())
        return *m_baseColors.insert(key, mainColorsOf(*m_presets.value(cue.preset())));

    // The colours of shells count for more than those of ground effects.
    constexpr int shellWeight = 100;
    Palette seen;
    QList<int> weights;
    for (const Cue& inner : m_show.patterns.at(m_patterns.value(cue.pattern())).cues) {
        const Palette colors = shownColorsOf(inner);
        const int weight =
            inner.isBlock() || m_presets.value(inner.preset())->lift.hasHeight() ? shellWeight : 1;
        for (const Rgb color : colors) {
            if (indexOfShade(seen, color) < 0) {
                seen.append(color);
                weights.append(0);
            }
        }
        weights[indexOfShade(seen, colors.first())] += weight;
    }
    seen.move(std::ranges::max_element(weights) - weights.begin(), 0);
    return *m_baseColors.insert(key, seen);
}

Palette CueResolver::shownColorsOf(const Cue& cue)
{
    const Palette base = baseColorsOf(cue);
    const CueColors& own = cue.colors();
    Palette shown = base;
    for (qsizetype pair = 0; pair + 1 < own.swaps.size(); pair += 2) {
        if (const qsizetype index = indexOfShade(base, own.swaps[pair]); index >= 0)
            shown[index] = own.swaps[pair + 1];
    }
    if (!own.main.automatic)
        shown.first() = *own.main;
    return shown;
}

CueColors CueResolver::colorsShowing(const Cue& cue, const Palette& shown)
{
    const Palette base = baseColorsOf(cue);
    CueColors own;
    if (shown.first() != base.first())
        own.main = shown.first();
    for (qsizetype index = 1; index < base.size(); ++index) {
        if (shown[index] != base[index])
            own.swaps += {base[index], shown[index]};
    }
    return own;
}

PresetRef CueResolver::presetOf(const Shot& shot)
{
    PresetRef design = m_presets.value(shot.preset);
    if (!shot.colors.isSet())
        return design;
    const Palette base = baseColorsOf(shot);
    const Palette shown = shownColorsOf(shot);
    Palette from;
    Palette to;
    std::vector<QRgb> codes;
    for (qsizetype index = 0; index < base.size(); ++index) {
        codes.push_back(shown[index].code);
        if (shown[index] != base[index]) {
            from.append(base[index]);
            to.append(shown[index]);
        }
    }
    if (from.isEmpty())
        return design;
    std::weak_ptr<const ResolvedPreset>& known = m_recolored[{shot.preset, codes}];
    if (PresetRef preset = known.lock())
        return preset;
    Preset edited = *design;
    recolor(edited, from, to);
    edited.name = nameInColors(design->name, from, to);
    edited.randomHue = false;
    PresetRef preset = resolveDefaults(std::move(edited));
    known = preset;
    return preset;
}

Show writtenOut(Show show)
{
    if (show.patterns.isEmpty())
        return show;
    CueResolver resolver(show);
    // All cues get new ids, so that simultaneous ones keep the order of the schedule.
    for (const Cue& cue : std::exchange(show.cues, {})) {
        for (Shot fired : resolver.firedBy(cue)) {
            fired.id = CueId::fresh();
            show.cues.put(fired);
        }
    }
    show.patterns.clear();
    return show;
}

} // namespace kamuro
