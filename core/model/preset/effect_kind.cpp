#include "core/model/preset/effect_kind.h"

namespace kamuro {

EffectKind kindOf(const Preset& preset)
{
    constexpr int fewestInMine = 8;
    const Layer& first = preset.layers.front();
    if (preset.cake.isCake())
        return EffectKind::Cake;
    if (preset.lift.hasFlight())
        return EffectKind::Shell;
    if (!preset.lift.hasTube() || preset.isLancework(first))
        return EffectKind::Other;
    if (first.emission.duration > 1)
        return EffectKind::Fountain;
    return *first.stars < fewestInMine ? EffectKind::Comet : EffectKind::Mine;
}

const kind::Choice& effectKinds()
{
    static const kind::Choice choice{
        {{EffectKind::Shell, "shells", QT_TRANSLATE_NOOP("Field", "Shells")},
         {EffectKind::Cake, "cakes", QT_TRANSLATE_NOOP("Field", "In cakes")},
         {EffectKind::Comet, "comets", QT_TRANSLATE_NOOP("Field", "Comets")},
         {EffectKind::Mine, "mines", QT_TRANSLATE_NOOP("Field", "Mines")},
         {EffectKind::Fountain, "fountains", QT_TRANSLATE_NOOP("Field", "Fountains")},
         {EffectKind::Other, "other", QT_TRANSLATE_NOOP("Field", "Other")}}};
    return choice;
}

} // namespace kamuro
