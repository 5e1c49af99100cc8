#include "core/edit/compose/compose.h"

#include "core/base/tr.h"
#include "core/edit/compose/figures.h"
#include "core/edit/position_edits.h"
#include "core/edit/preset_edits.h"

namespace kamuro {
namespace {

/// Each is a colour and a metal. The finale takes the first, and the build its metal.
QList<ColorScheme> schemesOf(Colorway colorway)
{
    using enum Hue;
    switch (colorway) {
    case Colorway::GoldAndSilver:
        return {{Silver, Gold}, {Gold, Gold}, {Silver, Silver}};
    case Colorway::Warm:
        return {{Red, Gold}, {Gold, Gold}, {Red, Red}};
    case Colorway::Cool:
        return {{Blue, Silver}, {Green, Silver}, {Purple, Silver}, {Silver, Silver}};
    case Colorway::RedWhiteBlue:
        return {{Red, Silver}, {Blue, Silver}, {Red, Blue}};
    case Colorway::Varied:
        break;
    }
    return {{Red, Gold},    {Green, Silver}, {Blue, Gold},     {Red, Silver}, {Purple, Gold},
            {Blue, Silver}, {Green, Gold},   {Purple, Silver}, {Gold, Gold}};
}

} // namespace

Result<Show> composed(Show show, const Recording& recording, const ComposeOptions& options)
{
    if (options.presets.isEmpty())
        return Error{Tr::tr("There are no presets to compose with.")};
    // The last shells need a moment to hang before a set end.
    constexpr double hanging = 4;
    Song music = show.music.songs.first();
    if (const double end = show.settings.end - hanging; show.settings.end > 0 && end < music.span().max)
        music.out = std::max(music.in + 0.001, music.toFile(end));
    QList<Passage> passages = passagesOf(music, recording);
    if (passages.isEmpty())
        return Error{Tr::tr("The music has too few beats to compose to. It needs two bars at least.")};
    // A show that has been worked on keeps the camera that it has.
    constexpr qsizetype fewCues = 10;
    if (!options.range && show.cues.size() < fewCues && show.settings.camera == CameraSettings())
        show.settings.camera.mode = CameraMode::Director;
    if (show.positions.isEmpty())
        show = withPositionCount(std::move(show), 5);

    const double ratio = ratioOf(show.settings.aspect);
    if (!options.range && ratio > 0 && show.settings.frame.width > 1.2 * ratio * show.settings.frame.height)
        show = withSiteFitted(std::move(show));

    const Rng rng = Rng(options.seed)[recording.frames()];
    const Frame& frame = show.settings.frame;
    PresetPicker picker(options.presets, 0.72 * std::min(frame.width, frame.y + frame.height / 2), rng[0]);
    FiringLine line(show, rng[1]);
    const QList<ColorScheme> schemes = schemesOf(options.colorway);

    const qsizetype others = schemes.size() - 1;
    for (int index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        passage.heat += 0.8 * (options.intensity - 0.5);
        const ColorScheme scheme = passage.role == Passage::Role::Finale ? schemes.first()
                                   : passage.role == Passage::Role::Build
                                       ? ColorScheme{schemes.first().second, schemes.first().second}
                                       : schemes[1 + (index + rng[2].bits()) % others];
        firePassage(passage, scheme, index + static_cast<int>(rng[3].bits() % 12), picker, line);
    }

    const auto isWanted = [&](const Cue& cue) {
        return !options.range || (cue.time >= options.range->min && cue.time < options.range->max);
    };
    Result<Show> next = withoutCues(show, cuesWhere(show, isWanted));
    QHash<PresetId, PresetId> copies;
    for (auto [cue, preset] : line.fired()) {
        if (!isWanted(cue))
            continue;
        if (!copies.contains(preset->id)) {
            const PresetRef own = counterpartIn(*next, preset);
            copies.insert(preset->id, own->id);
            if (next = withPreset(*next, *own); !next)
                return next;
        }
        cue.preset = copies.value(preset->id);
        next->cues.put(cue);
    }
    if (copies.isEmpty())
        return Error{Tr::tr("The music is too quiet here, or has no beats, so nothing was composed.")};
    return next;
}

} // namespace kamuro
