#include "core/document/framing_follower.h"

namespace kamuro {
namespace {

/// The show with only the cues that are missing from `other`, or whose stars may be elsewhere in it.
Show cuesUnlikeIn(const Show& show, const Show& other)
{
    if (show.positions != other.positions || show.settings.wind != other.settings.wind)
        return show;
    QSet<PresetId> presets;
    for (const PresetRef& preset : show.presets == other.presets ? QList<PresetRef>() : show.presets) {
        if (const PresetRef twin = other.preset(preset->id); twin && twin != preset)
            presets.insert(preset->id);
    }
    QSet<PatternId> patterns;
    for (const Pattern& pattern : show.patterns) {
        const auto isEdited = [&](const Cue& cue) { return presets.contains(cue.preset()); };
        if ((show.patterns != other.patterns && !other.patterns.contains(pattern)) ||
            (!presets.isEmpty() && std::ranges::any_of(pattern.cues, isEdited)))
            patterns.insert(pattern.id);
    }
    patterns = withHolders(show.patterns, patterns);

    Show unlike = show;
    unlike.cues = {};
    show.cues.forEachNotIn(other.cues, [&](Cue cue) {
        const Cue* twin = other.cues.find(cue.id());
        if (twin != nullptr)
            cue.setTime(twin->time());
        if (twin == nullptr || cue != *twin)
            unlike.cues.put(cue);
    });
    for (const Cue& cue : presets.isEmpty() && patterns.isEmpty() ? CueList() : show.cues) {
        if (presets.contains(cue.preset()) || patterns.contains(cue.pattern()))
            unlike.cues.put(cue);
    }
    return unlike;
}

Framing narrowedTo(const Framing& framing, double width, double top)
{
    const double height =
        std::clamp(top - (framing.y - framing.height / 2), framingSizes.min, framing.height);
    return {framing.x, framing.y - (framing.height - height) / 2, std::min(framing.width, width), height,
            framing.follows};
}

} // namespace

Show FramingFollower::followed(const Show& before, Show after)
{
    // Shrinking simulates a sample of every cue, which is slow.
    constexpr qsizetype mostCuesToShrink = 200;
    constexpr double nearTheEdge = 0.9;
    Framing& framing = after.settings.framing;
    // Changing the framing would misalign the fireworks with a photo.
    if (!framing.follows || after.settings.scene.isPhoto())
        return after;
    if (before.presets != after.presets)
        m_shots.keepOnly(before.presets + after.presets);
    const auto grown = [&](const Framing& from, const Show& show) {
        return show.cues.isEmpty() ? from : grownAround(from, boundsOf(show, m_shots));
    };
    const Framing wide;
    const Framing usual = usualFraming(after.settings.aspect);
    const Framing least = narrowedTo(framing, std::max(wide.width, usual.width), usual.y + usual.height / 2);
    const Framing inner =
        narrowedTo(framing, nearTheEdge * framing.width, framing.y + (nearTheEdge - 0.5) * framing.height);
    const bool mayShrink =
        least != framing && framing == before.settings.framing && before.cues.size() <= mostCuesToShrink;
    if (mayShrink && grown(inner, cuesUnlikeIn(before, after)) != inner) {
        const Framing needed = grown(least, after);
        framing = narrowedTo(framing, needed.width, needed.y + needed.height / 2);
    }
    framing = grown(framing, before.settings.framing.follows ? cuesUnlikeIn(after, before) : after);
    return after;
}

} // namespace kamuro
