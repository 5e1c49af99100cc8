#include "core/edit/preset_edits.h"

#include "core/base/tr.h"
#include "core/edit/pattern_edits.h"
#include "core/model/names.h"
#include "core/sim/extent.h"

#include <algorithm>

namespace kamuro {

Result<Show> withPreset(Show show, Preset preset)
{
    if (const PresetRef own = show.preset(preset.id); own && *own == preset)
        return show;
    const auto old = std::ranges::find(show.presets, preset.id, &Preset::id);
    if (old == show.presets.end())
        preset.name = freeName(preset.name, namesOf(show.presets));

    const Result<PresetRef> shared = checkedPreset(std::move(preset));
    if (!shared)
        return shared.error();
    if (old == show.presets.end())
        show.presets.append(*shared);
    else
        *old = *shared;
    return show;
}

PresetRef counterpartIn(const Show& show, const PresetRef& preset)
{
    if (PresetRef own = show.preset(preset->id))
        return own;
    for (const PresetRef& own : show.presets) {
        if (isCopyOf(*own, *preset))
            return own;
    }
    return copyOf(*preset, preset->name);
}

Show withoutPreset(Show show, PresetId id)
{
    show.presets.removeIf([&](const PresetRef& preset) { return preset->id == id; });
    return withoutCuesWhere(show, [&](const Cue& cue) { return cue.preset() == id; });
}

Result<Show> withCuesFiring(const Show& show, const CueSet& cues, const Preset& preset)
{
    Result<Show> next = withPreset(show, preset);
    if (!next)
        return next;
    return withEachShot(*next, cues, [&](Shot& shot) { shot.preset = preset.id; });
}

Preset plainShell(const QString& name)
{
    Preset preset;
    preset.name = name;
    preset.caliber = 150;
    preset.layers.emplace_back().color = {0xff2850};
    return preset;
}

} // namespace kamuro
