#include "core/model/show/position_group.h"

#include "core/base/limits.h"
#include "core/model/preset/effect_kind.h"

namespace kamuro {

bool PositionGroup::mayFire(const Preset& preset) const
{
    if (preset.caliber > caliber)
        return false;
    switch (kindOf(preset)) {
    case EffectKind::Shell:
        return shells;
    case EffectKind::Cake:
        return cakes;
    case EffectKind::Comet:
    case EffectKind::Mine:
        return comets;
    case EffectKind::Fountain:
        return fountains;
    case EffectKind::Other:
        break;
    }
    return true;
}

const Fields<PositionGroup>& groupFields()
{
    static const Fields<PositionGroup> fields{
        field("name", &PositionGroup::name, kind::Text{limits::nameLength},
              QT_TRANSLATE_NOOP("Field", "Name"), QT_TRANSLATE_NOOP("Field", "The group of its positions")),
        field("shells", &PositionGroup::shells, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Shells"),
              QT_TRANSLATE_NOOP("Field", "Whether it may fire shells"))
            .in(Section::Group),
        field("cakes", &PositionGroup::cakes, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Cakes"),
              QT_TRANSLATE_NOOP("Field", "Whether it may fire cakes and candles"))
            .in(Section::Group),
        field("comets", &PositionGroup::comets, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Comets and mines"),
              QT_TRANSLATE_NOOP("Field", "Whether it may fire comets and mines"))
            .in(Section::Group),
        field("fountains", &PositionGroup::fountains, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Fountains"),
              QT_TRANSLATE_NOOP("Field", "Whether it may fire fountains and wheels"))
            .in(Section::Group),
        field("caliber", &PositionGroup::caliber, kind::Number{calibers, Unit::Millimetres, 0, {20, 300}},
              QT_TRANSLATE_NOOP("Field", "Largest calibre"),
              QT_TRANSLATE_NOOP("Field", "The largest calibre that it may fire"))
            .in(Section::Group),
    };
    return fields;
}

} // namespace kamuro
