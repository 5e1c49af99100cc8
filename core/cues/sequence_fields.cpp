#include "core/base/limits.h"
#include "core/cues/sequence.h"

namespace kamuro {
namespace {

kind::Choice sequencePlaces()
{
    using enum Sequence::Places;
    return {{{All, "all", QT_TRANSLATE_NOOP("Field", "All")},
             {Own, "own", QT_TRANSLATE_NOOP("Field", "Those of the cues")},
             {LeftHalf, "left", QT_TRANSLATE_NOOP("Field", "The left half")},
             {RightHalf, "right", QT_TRANSLATE_NOOP("Field", "The right half")},
             {Middle, "middle", QT_TRANSLATE_NOOP("Field", "The middle ones")},
             {Ends, "ends", QT_TRANSLATE_NOOP("Field", "The outer ones")},
             {EveryOther, "every-other", QT_TRANSLATE_NOOP("Field", "Every other one")},
             {EachGroup, "groups", QT_TRANSLATE_NOOP("Field", "One of each group")},
             {Picked, "picked", QT_TRANSLATE_NOOP("Field", "Those selected in the plan")}}};
}

kind::Choice sequenceOrders()
{
    using enum Sequence::Order;
    return {{{Kept, "kept", QT_TRANSLATE_NOOP("Field", "Unchanged")},
             {Together, "together", QT_TRANSLATE_NOOP("Field", "Together")},
             {Rightward, "right", QT_TRANSLATE_NOOP("Field", "Left to right")},
             {Leftward, "left", QT_TRANSLATE_NOOP("Field", "Right to left")},
             {Outward, "out", QT_TRANSLATE_NOOP("Field", "Centre to the sides")},
             {Inward, "in", QT_TRANSLATE_NOOP("Field", "Sides to the centre")},
             {Bouncing, "bouncing", QT_TRANSLATE_NOOP("Field", "Bouncing there and back")},
             {Alternating, "alternating", QT_TRANSLATE_NOOP("Field", "Alternating")},
             {Random, "random", QT_TRANSLATE_NOOP("Field", "Random")}}};
}

kind::Choice sequenceAngles()
{
    using enum Sequence::Angles;
    return {{{Kept, "kept", QT_TRANSLATE_NOOP("Field", "Unchanged")},
             {Parallel, "parallel", QT_TRANSLATE_NOOP("Field", "Parallel")},
             {Fan, "fan", QT_TRANSLATE_NOOP("Field", "Fan")},
             {Crossing, "crossing", QT_TRANSLATE_NOOP("Field", "Crossing fans")}}};
}

kind::Choice sequenceHeights()
{
    using enum Sequence::Heights;
    return {{{Kept, "kept", QT_TRANSLATE_NOOP("Field", "Unchanged")},
             {Level, "level", QT_TRANSLATE_NOOP("Field", "Level")},
             {Arch, "arch", QT_TRANSLATE_NOOP("Field", "Arch")},
             {Valley, "v", QT_TRANSLATE_NOOP("Field", "V")},
             {Stairs, "stairs", QT_TRANSLATE_NOOP("Field", "Stairs")},
             {Scattered, "scattered", QT_TRANSLATE_NOOP("Field", "Scattered")}}};
}

} // namespace

const Fields<Sequence>& sequenceFields()
{
    using Heights = Sequence::Heights;
    const kind::Number height{burstHeights, Unit::Metres, 0, {20, 350}};
    const auto isShaped = [](const Sequence& sequence) {
        return sequence.hasShells && sequence.heights != Heights::Kept;
    };
    static const Fields<Sequence> fields{
        field("positions", &Sequence::places, sequencePlaces(), QT_TRANSLATE_NOOP("Field", "Positions"),
              QT_TRANSLATE_NOOP("Field", "Where the cues are fired. They are copied where they are too few"))
            .in(Section::Options),
        field("order", &Sequence::order, sequenceOrders(), QT_TRANSLATE_NOOP("Field", "Order"),
              QT_TRANSLATE_NOOP("Field", "The order in which the positions fire"))
            .in(Section::Options),
        field("step", &Sequence::step, kind::Number{{0, 60}, Unit::None, 3, {0, 2}},
              QT_TRANSLATE_NOOP("Field", "Step"), QT_TRANSLATE_NOOP("Field", "From one position to the next"))
            .in(Section::Options)
            .when(&Sequence::isStepped),
        field("unit", &Sequence::unit,
              kind::Choice{{{TimeUnit::Beats, "beats", QT_TRANSLATE_NOOP("Field", "Beats")},
                            {TimeUnit::Seconds, "seconds", QT_TRANSLATE_NOOP("Field", "Seconds")}}},
              QT_TRANSLATE_NOOP("Field", "Counted in"),
              QT_TRANSLATE_NOOP("Field", "Without music, a beat is half a second"))
            .in(Section::Options)
            .when(&Sequence::isStepped),
        field(
            "angles", &Sequence::angles, sequenceAngles(), QT_TRANSLATE_NOOP("Field", "Angles"),
            QT_TRANSLATE_NOOP(
                "Field", "One fan spreads over all positions. With crossing fans, each position has its own"))
            .in(Section::Options),
        field("lean", &Sequence::lean,
              kind::Number{{-limits::steepestAngle, limits::steepestAngle}, Unit::Degrees, 0, {-60, 60}},
              QT_TRANSLATE_NOOP("Field", "Angle"),
              QT_TRANSLATE_NOOP("Field", "How far all lean to the right"))
            .in(Section::Options)
            .when([](const Sequence& sequence) { return sequence.angles == Sequence::Angles::Parallel; }),
        field("degrees", &Sequence::degrees,
              kind::Number{
                  {-2 * limits::steepestAngle, 2 * limits::steepestAngle}, Unit::Degrees, 0, {-120, 120}},
              QT_TRANSLATE_NOOP("Field", "Fan angle"),
              QT_TRANSLATE_NOOP("Field", "From the first cue to the last; negative leans them inward"))
            .in(Section::Options)
            .when(&Sequence::isSpread),
        field("shots", &Sequence::shots, kind::Count{{1, 200}, {1, 15}}, QT_TRANSLATE_NOOP("Field", "Shots"),
              QT_TRANSLATE_NOOP("Field",
                                "How many each position fires at once. A crossing fan has two at least"))
            .in(Section::Options)
            .when(&Sequence::isSpread),
        field("heights", &Sequence::heights, sequenceHeights(), QT_TRANSLATE_NOOP("Field", "Heights"),
              QT_TRANSLATE_NOOP("Field", "The line that the bursts make across the sky"))
            .in(Section::Options)
            .when(&Sequence::hasShells),
        field("highest", &Sequence::highest, height, QT_TRANSLATE_NOOP("Field", "Highest"),
              QT_TRANSLATE_NOOP("Field", "The height of the highest burst"))
            .in(Section::Options)
            .when(isShaped),
        field("lowest", &Sequence::lowest, height, QT_TRANSLATE_NOOP("Field", "Lowest"),
              QT_TRANSLATE_NOOP("Field", "The height of the lowest burst"))
            .in(Section::Options)
            .when([isShaped](const Sequence& sequence) {
                return isShaped(sequence) && sequence.heights != Heights::Level;
            }),
        field("colors", &Sequence::colors, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "Colours"),
              QT_TRANSLATE_NOOP("Field", "The cues take these in turn. Without any they keep their own"))
            .in(Section::Options),
        field("group", &Sequence::group, kind::Text{limits::nameLength},
              QT_TRANSLATE_NOOP("Field", "Only in group"),
              QT_TRANSLATE_NOOP("Field", "The name of a group of positions to stay within"))
            .in(Section::Options)
            .when([](const Sequence& sequence) {
                return sequence.places != Sequence::Places::Own &&
                       sequence.places != Sequence::Places::Picked &&
                       sequence.places != Sequence::Places::EachGroup;
            }),
    };
    return fields;
}

} // namespace kamuro
