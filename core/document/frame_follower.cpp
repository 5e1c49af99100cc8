#include "core/document/frame_follower.h"

namespace kamuro {
namespace {

/// The show with only those cues whose stars may be elsewhere in `other`, or are not there.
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

Frame narrowedTo(const Frame& frame, double width, double top)
{
    const double height = std::clamp(top - (frame.y - frame.height / 2), frameSizes.min, frame.height);
    return {frame.x, frame.y - (frame.height - height) / 2, std::min(frame.width, width), height,
            frame.follows};
}

} // namespace

Show FrameFollower::followed(const Show& before, Show after)
{
    // Shrinking flies a sample of every cue.
    constexpr qsizetype mostCuesToShrink = 200;
    constexpr double nearTheEdge = 0.9;
    Frame& frame = after.settings.frame;
    // Over a photo, the fireworks would no longer stand where they were lined up.
    if (!frame.follows || after.settings.scene.isPhoto())
        return after;
    if (before.presets != after.presets)
        m_shots.keepOnly(before.presets + after.presets);
    const auto grown = [&](const Frame& from, const Show& show) {
        return show.cues.isEmpty() ? from : grownAround(from, boundsOf(show, m_shots));
    };
    const Frame wide;
    const Frame usual = usualFrame(after.settings.aspect);
    const Frame least = narrowedTo(frame, std::max(wide.width, usual.width), usual.y + usual.height / 2);
    const Frame inner =
        narrowedTo(frame, nearTheEdge * frame.width, frame.y + (nearTheEdge - 0.5) * frame.height);
    const bool mayShrink =
        least != frame && frame == before.settings.frame && before.cues.size() <= mostCuesToShrink;
    if (mayShrink && grown(inner, cuesUnlikeIn(before, after)) != inner) {
        const Frame needed = grown(least, after);
        frame = narrowedTo(frame, needed.width, needed.y + needed.height / 2);
    }
    frame = grown(frame, before.settings.frame.follows ? cuesUnlikeIn(after, before) : after);
    return after;
}

} // namespace kamuro
