#include "core/model/show/show_parts.h"

namespace kamuro {

ShowParts partsChanged(const Show& before, const Show& after)
{
    ShowParts parts;
    parts.setFlag(ShowPart::Settings, before.settings != after.settings || before.titles != after.titles ||
                                          before.prices != after.prices);
    parts.setFlag(ShowPart::Site, before.positions != after.positions || before.aliases != after.aliases ||
                                      before.structures != after.structures || before.groups != after.groups);
    parts.setFlag(ShowPart::Presets, before.presets != after.presets);
    parts.setFlag(ShowPart::Cues, before.cues != after.cues || before.sets != after.sets);
    parts.setFlag(ShowPart::Patterns, before.patterns != after.patterns);
    parts.setFlag(ShowPart::Markers, before.markers != after.markers);
    parts.setFlag(ShowPart::Music, before.music != after.music);
    return parts;
}

} // namespace kamuro
