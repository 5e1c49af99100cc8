#include "core/model/preset/cake.h"

#include "core/base/limits.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Where in the fan, from −1 to 1, each tube of a volley points.
QList<double> volleyOf(const Cake& cake, int volley)
{
    const auto across = [&](int tube) { return cake.row > 1 ? 2.0 * tube / (cake.row - 1) - 1 : 0.0; };
    const double sweep = across(volley % cake.row) * (volley / cake.row % 2 == 0 ? 1 : -1);
    QList<double> leans;
    switch (cake.pattern) {
    case CakePattern::Fan:
        for (int tube = 0; tube < cake.row; ++tube)
            leans.append(across(tube));
        return leans;
    case CakePattern::Z:
        return {sweep};
    case CakePattern::V:
        return {-1, 1};
    case CakePattern::W:
        return {-1, 0, 1};
    case CakePattern::X:
        return {sweep, -sweep};
    default:
        return {0};
    }
}

bool hasPattern(const Cake& cake)
{
    return cake.isCake() && cake.pattern != CakePattern::Custom;
}

bool sweeps(const Cake& cake)
{
    return cake.pattern == CakePattern::Z || cake.pattern == CakePattern::X;
}

} // namespace

const kind::Choice& cakePatterns()
{
    static const kind::Choice choice{
        {{CakePattern::None, "none", QT_TRANSLATE_NOOP("Field", "Single shot")},
         {CakePattern::Straight, "straight", QT_TRANSLATE_NOOP("Field", "Straight")},
         {CakePattern::Fan, "fan", QT_TRANSLATE_NOOP("Field", "Fan: a row at once")},
         {CakePattern::Z, "z", QT_TRANSLATE_NOOP("Field", "Z: sweeping")},
         {CakePattern::V, "v", QT_TRANSLATE_NOOP("Field", "V: both sides")},
         {CakePattern::W, "w", QT_TRANSLATE_NOOP("Field", "W: sides and middle")},
         {CakePattern::X, "x", QT_TRANSLATE_NOOP("Field", "X: crossing sweeps")},
         {CakePattern::Custom, "custom", QT_TRANSLATE_NOOP("Field", "Shot by shot")}}};
    return choice;
}

const Fields<Cake>& cakeFields()
{
    const char* noPattern = QT_TRANSLATE_NOOP("Field", "Pick an arrangement first");
    static const Fields<Cake> fields{
        field("type", &Cake::pattern, cakePatterns(), QT_TRANSLATE_NOOP("Field", "Arrangement"),
              QT_TRANSLATE_NOOP("Field", "The order and the angles of a cake's shots"))
            .in(Section::Cake),
        field("shots", &Cake::shots, kind::Count{{1, limits::tubesInCake}, {1, 150}},
              QT_TRANSLATE_NOOP("Field", "Shots"), QT_TRANSLATE_NOOP("Field", "How many tubes the cake has"))
            .in(Section::Cake)
            .when([](const Cake& cake) { return cake.pattern != CakePattern::Custom; })
            .needs(hasPattern, noPattern),
        field("duration", &Cake::duration, kind::Number{{0, limits::cakeSeconds}, Unit::Seconds, 1, {0, 60}},
              QT_TRANSLATE_NOOP("Field", "Length"),
              QT_TRANSLATE_NOOP("Field", "From the first shot to the last"))
            .in(Section::Cake)
            .when([](const Cake& cake) { return cake.pattern != CakePattern::Custom; })
            .needs(hasPattern, noPattern),
        field("row", &Cake::row, kind::Count{{1, 100}, {2, 15}}, QT_TRANSLATE_NOOP("Field", "Tubes in a row"),
              QT_TRANSLATE_NOOP("Field", "How many tubes it takes to cross the fan"))
            .in(Section::Cake)
            .when([](const Cake& cake) { return sweeps(cake) || cake.pattern == CakePattern::Fan; }),
        field("fan", &Cake::fan, kind::Number{{0, 2 * limits::steepestAngle}, Unit::Degrees, 0, {0, 140}},
              QT_TRANSLATE_NOOP("Field", "Fan"),
              QT_TRANSLATE_NOOP("Field", "The angle between the outermost tubes"))
            .in(Section::Cake)
            .when([](const Cake& cake) { return hasPattern(cake) && cake.pattern != CakePattern::Straight; }),
        field("tubes", &Cake::tubes, kind::TubeList{}, QT_TRANSLATE_NOOP("Field", "Shots"),
              QT_TRANSLATE_NOOP("Field", "The time, angle and effect of each shot of a custom cake")),
    };
    return fields;
}

Tubes tubesOf(const Cake& cake, int effects)
{
    if (!cake.isCake())
        return {Tube{}};
    if (cake.pattern == CakePattern::Custom)
        return cake.tubes;
    const auto inVolley = static_cast<int>(volleyOf(cake, 0).size());
    const int volleys = (cake.shots + inVolley - 1) / inVolley;
    Tubes tubes;
    for (int volley = 0; volley < volleys; ++volley) {
        const double time = volleys > 1 ? cake.duration * volley / (volleys - 1) : 0;
        const int turn = sweeps(cake) ? volley / cake.row : volley;
        for (const double lean : volleyOf(cake, volley))
            tubes.append({time, lean * cake.fan / 2 + 0.0, turn % effects + 1});
    }
    tubes.resize(cake.shots);
    return tubes;
}

} // namespace kamuro
