#include "core/presets/preset_edits.h"

#include "core/base/tr.h"
#include "core/model/show/names.h"
#include "core/schedule/extent.h"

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

Preset plainShell(const QString& name)
{
    Preset preset;
    preset.name = name;
    preset.caliber = 150;
    preset.layers.emplace_back().color = {0xff2850};
    return preset;
}

} // namespace kamuro
