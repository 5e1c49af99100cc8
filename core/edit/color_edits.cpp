#include "core/edit/color_edits.h"

#include "core/edit/preset_edits.h"
#include "core/model/color_words.h"
#include "core/model/names.h"
#include "core/sim/cue_resolver.h"
#include "core/sim/preset_colors.h"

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
        // A name without a word for the colour is still true.
        if (const QString name = nameInColors(old->name, {from}, {to}); !name.endsWith(old->name))
            preset.name = freeName(name, namesOf(show.presets));
        const Result<Show> next = withPreset(show, preset);
        if (!next)
            return next;
        show = *next;
    }
    return show;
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

Result<Show> withColorReplaced(Show show, Rgb from, Rgb to)
{
    CueResolver before(show);
    Result<Show> next = withPresetsRecolored(show, from, to);
    if (!next)
        return next;
    // A cue's own colours are tied to those of what it fires. So they are set anew, from the innermost
    // pattern out.
    CueResolver after(*next);
    const auto follow = [&](Cue cue) {
        if (!cue.colors().isSet())
            return cue;
        const Palette oldBase = replacedIn(before.baseColorsOf(cue), from, to);
        const Palette wanted = replacedIn(before.shownColorsOf(cue), from, to);
        Palette shown = after.baseColorsOf(cue);
        for (Rgb& color : shown)
            color = wanted.value(indexOfShade(oldBase, color), color);
        cue.setColors(after.colorsShowing(cue, shown));
        return cue;
    };
    QSet<PatternId> done;
    const auto isReady = [&](const Cue& cue) { return !cue.isBlock() || done.contains(cue.pattern()); };
    while (done.size() < show.patterns.size()) {
        for (qsizetype index = 0; index < show.patterns.size(); ++index) {
            const Pattern& old = std::as_const(show.patterns)[index];
            if (done.contains(old.id) || !std::ranges::all_of(old.cues, isReady))
                continue;
            std::ranges::transform(old.cues, next->patterns[index].cues.begin(), follow);
            done.insert(old.id);
        }
        after.follow(*next);
    }
    for (const Cue& cue : show.cues) {
        if (cue.colors().isSet())
            next->cues.put(follow(cue));
    }
    return next;
}

} // namespace kamuro
