#include "core/model/preset/fire.h"

namespace kamuro {

double Fire::afterglow() const
{
    constexpr double ofDrips = 2.2;
    constexpr double ofOthers = 1.9;
    if (!burns())
        return 0;
    return drips > 0 ? ofDrips : ofOthers;
}

std::optional<Rgb> Fire::color() const
{
    if (metal == Metal::None)
        return {};
    return metal == Metal::Gold ? Rgb{0xffac62} : Rgb{0xd4dcff};
}

const Fields<Fire>& fireFields()
{
    constexpr kind::Number amount{{0, 5}, Unit::Fraction, 0, {0, 2}};
    static const Fields<Fire> fields{
        field(
            "weight", &Fire::weight, kind::Number{{0.2, 4}, Unit::Fraction, 0, {0.4, 2}},
            QT_TRANSLATE_NOOP("Field", "Weight"),
            QT_TRANSLATE_NOOP("Field", "How heavy the fire is, beside what suits the fineness of the figure"))
            .in(Section::Fire),
        field("metal", &Fire::metal,
              kind::Choice{{{Metal::None, "none", QT_TRANSLATE_NOOP("Field", "Its own colours")},
                            {Metal::Gold, "gold", QT_TRANSLATE_NOOP("Field", "Gold")},
                            {Metal::Silver, "silver", QT_TRANSLATE_NOOP("Field", "Silver")}}},
              QT_TRANSLATE_NOOP("Field", "Burns in"),
              QT_TRANSLATE_NOOP("Field",
                                "Gold and silver take the place of the layer's colours, which are kept"))
            .in(Section::Fire),
        field("heads", &Fire::heads, amount, QT_TRANSLATE_NOOP("Field", "Heads"),
              QT_TRANSLATE_NOOP("Field", "How bright the stars themselves are in their fire"))
            .under(Section::Fire),
        field("dust", &Fire::dust, amount, QT_TRANSLATE_NOOP("Field", "Dust"),
              QT_TRANSLATE_NOOP("Field", "The fine light that fills the line between the stars"))
            .under(Section::Fire),
        field("flames", &Fire::flames, amount, QT_TRANSLATE_NOOP("Field", "Flames"),
              QT_TRANSLATE_NOOP("Field", "The flames behind flying stars, and the tongues above held ones"))
            .under(Section::Fire),
        field("grains", &Fire::grains, amount, QT_TRANSLATE_NOOP("Field", "Grains"),
              QT_TRANSLATE_NOOP("Field", "The gold grains behind flying stars"))
            .under(Section::Fire),
        field("embers", &Fire::embers, amount, QT_TRANSLATE_NOOP("Field", "Embers"),
              QT_TRANSLATE_NOOP(
                  "Field", "The embers that rise from a held figure, and that a dying one crumbles into"))
            .under(Section::Fire),
        field("ropes", &Fire::ropes, amount, QT_TRANSLATE_NOOP("Field", "Ropes"),
              QT_TRANSLATE_NOOP("Field", "Thick gold tails, which on a held figure point to a spot below it"))
            .under(Section::Fire),
        field("darts", &Fire::darts, amount, QT_TRANSLATE_NOOP("Field", "Darts"),
              QT_TRANSLATE_NOOP("Field", "The forked sparks of a sparkler"))
            .under(Section::Fire),
        field("drips", &Fire::drips, amount, QT_TRANSLATE_NOOP("Field", "Drips"),
              QT_TRANSLATE_NOOP("Field", "The gold rain that falls from the figure"))
            .under(Section::Fire),
        field("glints", &Fire::glints, amount, QT_TRANSLATE_NOOP("Field", "Glints"),
              QT_TRANSLATE_NOOP("Field", "Fine sparks that flash"))
            .under(Section::Fire),
        field("crackle", &Fire::crackle, amount, QT_TRANSLATE_NOOP("Field", "Crackle"),
              QT_TRANSLATE_NOOP("Field", "Small flowers that pop all along the lines"))
            .under(Section::Fire),
        field("glow", &Fire::glow, amount, QT_TRANSLATE_NOOP("Field", "Figure glow"),
              QT_TRANSLATE_NOOP("Field", "The mottled glow around the figure"))
            .under(Section::Fire)};
    return fields;
}

} // namespace kamuro
