#include "core/cues/cake_making.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/describe/cake_builder.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/cue_resolver.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The preset as a shot of a cake. If their calibres differ, its automatic values are made explicit, so that
/// they do not follow the cake's calibre.
Preset asShot(Preset preset, double cakeCaliber)
{
    forEachFigure(preset.layers, [&](Layer& layer) {
        layer.id = LayerId::fresh();
        for (const Field<Layer>& entry : layerFields()) {
            if (preset.caliber != cakeCaliber && entry.applies(layer) && entry.isAutomatic(layer))
                entry.set(layer, entry.get(layer));
        }
    });
    return preset;
}

Result<> checkShots(const QList<Shot>& shots, const Show& show)
{
    if (shots.size() < 2)
        return Error{Tr::tr("A cake needs two cues at least.")};
    if (std::ranges::count(shots, shots.first().position, &Shot::position) < shots.size())
        return Error{Tr::tr("A cake stands at one position, and these cues are at several.")};
    for (const Shot& shot : shots) {
        const Preset& preset = *show.preset(shot.preset);
        if (preset.cake.isCake() || !preset.lift.hasTube())
            return Error{Tr::tr("“%1” cannot be a shot of a cake.").arg(preset.name)};
    }
    return {};
}

} // namespace

Result<Placed> withCakeOf(const Show& show, const CueSet& cues)
{
    CueResolver resolver(show);
    QList<Shot> shots;
    for (const Cue& cue : cuesIn(show, cues))
        shots.append(resolver.firedBy(cue));
    if (const Result<> result = checkShots(shots, show); !result)
        return result.error();
    if (std::ranges::count(shots, shots.first().set, &Shot::set) < shots.size())
        return Error{Tr::tr("These cues are not all in the same set.")};
    std::ranges::stable_sort(shots, {}, &Shot::time);
    QList<PresetRef> effects;
    for (const Shot& shot : std::as_const(shots)) {
        if (const PresetRef preset = resolver.presetOf(shot); !effects.contains(preset))
            effects.append(preset);
        if (effects.size() > limits::effectsInCake)
            return Error{Tr::tr("A cake cannot have more different shots than the limit of %1.")
                             .arg(limits::effectsInCake)};
    }

    const auto shell = std::ranges::find_if(
        shots, [&](const Shot& shot) { return show.preset(shot.preset)->lift.hasHeight(); });
    Shot cue = shell != shots.end() ? *shell : shots.first();
    std::vector<Preset> parts;
    for (const PresetRef& effect : std::as_const(effects))
        parts.push_back(asShot(*effect, show.preset(cue.preset)->caliber));
    Preset cake = joinedShots(parts);
    cue = {.preset = PresetId::fresh(),
           .position = cue.position,
           .pitch = cue.pitch,
           .seed = cue.seed,
           .height = cue.height,
           .marker = cue.marker};
    const double lift = *withDefaultsResolved(cue, *resolveDefaults(cake)).liftTime;
    cake.id = cue.preset;
    cake.name = QString(QT_TRANSLATE_NOOP("Name", "Cake %1")).arg(1);
    cake.cake = {.pattern = CakePattern::Custom};
    for (const Shot& shot : std::as_const(shots)) {
        const PresetRef effect = resolver.presetOf(shot);
        cake.cake.tubes.append({shot.time + (effect->lift.hasHeight() ? 0 : lift), shot.angle,
                                static_cast<int>(effects.indexOf(effect)) + 1});
    }
    std::ranges::stable_sort(cake.cake.tubes, {}, &Tube::time);
    cue.time = toMilliseconds(cake.cake.tubes.first().time);
    for (Tube& tube : cake.cake.tubes)
        tube.time = std::max(0.0, toMilliseconds(tube.time - cue.time));
    const Result<Show> next = withPreset(withoutCues(show, cues), cake);
    return next ? Result(Placed{withCues(*next, {cue}), {cue.id}}) : next.error();
}

} // namespace kamuro
