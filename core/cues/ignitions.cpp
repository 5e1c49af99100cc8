#include "core/cues/ignitions.h"

#include "core/base/limits.h"

#include <algorithm>

namespace kamuro {

Show withIgnitionsKept(const Show& before, Show after)
{
    QList<Shot> touched;
    const auto note = [&](const Cue& cue) {
        if (const Shot* shot = cue.shot(); shot != nullptr && shot->keepsIgnition)
            touched.append(*shot);
    };
    if (before.presets == after.presets)
        after.cues.forEachNotIn(before.cues, note);
    else
        std::ranges::for_each(after.cues, note);

    QHash<PresetId, const ResolvedPreset*> was;
    QHash<PresetId, const ResolvedPreset*> is;
    for (const PresetRef& preset : touched.isEmpty() ? QList<PresetRef>() : before.presets)
        was.insert(preset->id, preset.get());
    for (const PresetRef& preset : touched.isEmpty() ? QList<PresetRef>() : after.presets)
        is.insert(preset->id, preset.get());
    for (Shot& cue : touched) {
        const Cue* earlier = before.cues.find(cue.id);
        const Shot* old = earlier != nullptr ? earlier->shot() : nullptr;
        if (old == nullptr || old->time != cue.time ||
            (*old == cue && was.value(cue.preset) == is.value(cue.preset)))
            continue;
        const double early =
            ignitionOf(*old, *was.value(old->preset)) - ignitionOf(cue, *is.value(cue.preset));
        cue.time = std::clamp(std::round((cue.time + early) * 1e6) / 1e6, 0.0, limits::showSeconds);
        if (std::abs(early) > 1e-6)
            after.cues.put(cue);
    }
    return after;
}

} // namespace kamuro
