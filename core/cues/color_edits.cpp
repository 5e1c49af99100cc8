#include "core/cues/color_edits.h"

#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/cue_resolver.h"
#include "core/schedule/preset_colors.h"
#include "core/text/color_words.h"

namespace kamuro {
namespace {

Palette replacedIn(Palette colors, Rgb from, Rgb to)
{
    for (Rgb& color : colors)
        color = colorWordFor(color) == colorWordFor(from) ? to : color;
    return colors;
}

Result<Show> withPresetsRecolored(Show show, Rgb from, Rgb to)
{
    for (const PresetRef& old : QList(show.presets)) {
        if (old->randomHue || indexOfShade(mainColorsOf(*old), from) < 0)
            continue;
        Preset preset = *old;
        recolor(preset, from, to);
        // A name that does not mention the colour is kept.
        if (const QString name = nameInColors(old->name, {from}, {to}); !name.endsWith(old->name))
            preset.name = freeName(name, namesOf(show.presets));
        const Result<Show> next = withPreset(show, preset);
        if (!next)
            return next;
        show = *next;
    }
    return show;
}

/// Sets the colours of each cue that has its own to the result of `colorsOf`, innermost patterns first.
Show withOwnColorsSet(Show show, const std::function<CueColors(const Cue&, CueResolver&)>& colorsOf)
{
    CueResolver resolver(show);
    const auto renewed = [&](Cue cue) {
        if (cue.colors().isSet())
            cue.setColors(colorsOf(cue, resolver));
        return cue;
    };
    QSet<PatternId> done;
    const auto isReady = [&](const Cue& cue) { return !cue.isBlock() || done.contains(cue.pattern()); };
    const Show old = show;
    while (done.size() < old.patterns.size()) {
        QSet<PatternId> ready;
        for (qsizetype index = 0; index < old.patterns.size(); ++index) {
            const Pattern& pattern = old.patterns[index];
            if (done.contains(pattern.id) || !std::ranges::all_of(pattern.cues, isReady))
                continue;
            QList<Cue> cues;
            std::ranges::transform(pattern.cues, std::back_inserter(cues), renewed);
            if (cues != pattern.cues)
                show.patterns[index].cues = cues;
            ready.insert(pattern.id);
        }
        done += ready;
        resolver.follow(show);
    }
    for (const Cue& cue : old.cues) {
        if (const Cue next = cue.colors().isSet() ? renewed(cue) : cue; next.colors() != cue.colors())
            show.cues.put(next);
    }
    return show;
}

bool areSameShades(const Palette& first, const Palette& second)
{
    const auto isIn = [](const Palette& colors) {
        return [&](Rgb color) { return indexOfShade(colors, color) >= 0; };
    };
    return std::ranges::all_of(first, isIn(second)) && std::ranges::all_of(second, isIn(first));
}

} // namespace

Show withColorReplaced(Show show, const CueSet& cues, Rgb from, Rgb to)
{
    CueResolver resolver(show);
    QList<Cue> changed;
    for (Cue& cue : cuesIn(show, cues)) {
        const Palette shown = resolver.shownColorsOf(cue);
        if (indexOfShade(shown, from) < 0)
            continue;
        cue.setColors(resolver.colorsShowing(cue, replacedIn(shown, from, to)));
        changed.append(cue);
    }
    return withCues(std::move(show), changed);
}

Result<Show> withColorReplaced(const Show& show, Rgb from, Rgb to)
{
    CueResolver before(show);
    Result<Show> next = withPresetsRecolored(show, from, to);
    if (!next)
        return next;
    const auto colorsOf = [&](const Cue& cue, CueResolver& after) {
        const Palette oldBase = replacedIn(before.baseColorsOf(cue), from, to);
        const Palette wanted = replacedIn(before.shownColorsOf(cue), from, to);
        Palette shown = after.baseColorsOf(cue);
        for (Rgb& color : shown)
            color = wanted.value(indexOfShade(oldBase, color), color);
        return after.colorsShowing(cue, shown);
    };
    Show replaced = withOwnColorsSet(*next, colorsOf);

    CueResolver after(replaced);
    for (const Cue& cue : show.cues) {
        QList<Shot> shots = cue.isBlock() ? before.firedBy(cue) : QList<Shot>();
        for (Shot& shot : shots)
            shot.colors = colorsOf(shot, after);
        const auto looksAlike = [&](const Shot& wanted, const Shot& fired) {
            return areSameShades(after.shownColorsOf(wanted), after.shownColorsOf(fired));
        };
        if (!cue.isBlock() ||
            std::ranges::equal(shots, after.firedBy(*replaced.cues.find(cue.id())), looksAlike))
            continue;
        replaced.cues.remove(cue.id());
        for (const Shot& shot : std::as_const(shots))
            replaced.cues.put(copyOf(shot));
    }
    return replaced;
}

Show withBlockColorsKept(const Show& before, Show after)
{
    if (before.patterns.isEmpty() || (before.patterns == after.patterns && before.presets == after.presets))
        return after;
    QHash<CueId, Cue> nested;
    for (const Pattern& pattern : before.patterns) {
        for (const Cue& cue : pattern.cues) {
            if (cue.isBlock())
                nested.insert(cue.id(), cue);
        }
    }
    CueResolver was(before);
    return withOwnColorsSet(std::move(after), [&](const Cue& cue, CueResolver& is) {
        const Cue* loose = before.cues.find(cue.id());
        const Cue old = loose != nullptr ? *loose : nested.value(cue.id());
        if (!cue.isBlock() || old.pattern() != cue.pattern() || old.colors() != cue.colors())
            return cue.colors();
        const Palette oldBase = was.baseColorsOf(old);
        const Palette oldShown = was.shownColorsOf(old);
        const Palette base = is.baseColorsOf(cue);
        if (base == oldBase)
            return cue.colors();
        Palette shown = base;
        for (qsizetype index = 0; index < base.size(); ++index) {
            qsizetype former = indexOfShade(oldBase, base[index]);
            // A new lead colour that has replaced the old one inherits its override.
            if (index == 0 && former < 0 && indexOfShade(base, oldBase.first()) < 0)
                former = 0;
            if (former >= 0 && oldShown[former] != oldBase[former])
                shown[index] = oldShown[former];
        }
        return is.colorsShowing(cue, shown);
    });
}

} // namespace kamuro
