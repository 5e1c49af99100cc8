#include "core/model/preset/wheel.h"

namespace kamuro {

double Wheel::angleAt(int arm, double seconds) const
{
    // Its own fire drives it, so it takes about this many seconds to reach its speed.
    constexpr double onset = 0.8;
    return tau * arm / arms + radians(speed) * (seconds - onset * (1 - std::exp(-seconds / onset)));
}

const Fields<Wheel>& wheelFields()
{
    const char* noArms = QT_TRANSLATE_NOOP("Field", "Give it arms first");
    static const Fields<Wheel> fields{
        field("arms", &Wheel::arms, kind::Count{{0, 64}, {0, 16}}, QT_TRANSLATE_NOOP("Field", "Arms"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "The stars leave from the ends of this many turning arms, and the shape turns with them"))
            .in(Section::Wheel)
            .alsoCalled(QT_TRANSLATE_NOOP("Field", "Catherine wheel, pinwheel, sun")),
        field("radius", &Wheel::radius, kind::Number{armLengths, Unit::Metres, 1, {0, 10}},
              QT_TRANSLATE_NOOP("Field", "Arm length"),
              QT_TRANSLATE_NOOP("Field", "How far from the hub the stars leave"))
            .in(Section::Wheel)
            .needs(&Wheel::isWheel, noArms),
        field("speed", &Wheel::speed, kind::Number{{-3600, 3600}, Unit::TurningSpeed, 0, {-900, 900}},
              QT_TRANSLATE_NOOP("Field", "Turning speed"),
              QT_TRANSLATE_NOOP("Field", "How fast the wheel turns anticlockwise; at 0 it is a fixed sun"))
            .in(Section::Wheel)
            .needs(&Wheel::isWheel, noArms),
        field("height", &Wheel::height, kind::Number{hubHeights, Unit::Metres, 1, {0, 40}},
              QT_TRANSLATE_NOOP("Field", "Hub height"),
              QT_TRANSLATE_NOOP("Field", "How far the hub is above the place where the stars would leave"))
            .in(Section::Wheel)
            .needs(&Wheel::isWheel, noArms)};
    return fields;
}

} // namespace kamuro
