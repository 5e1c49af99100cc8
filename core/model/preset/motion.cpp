#include "core/model/preset/motion.h"

namespace kamuro {

const Fields<Motion>& motionFields()
{
    static const Fields<Motion> fields{
        field(
            "type", &Motion::type,
            kind::Choice{
                {{indexIn<MotionType, motion::Ballistic>, "ballistic",
                  QT_TRANSLATE_NOOP("Field", "Ballistic")},
                 {indexIn<MotionType, motion::Wriggle>, "wriggle", QT_TRANSLATE_NOOP("Field", "Wriggling")},
                 {indexIn<MotionType, motion::Spin>, "spin", QT_TRANSLATE_NOOP("Field", "Spinning")},
                 {indexIn<MotionType, motion::Spring>, "spring", QT_TRANSLATE_NOOP("Field", "On a spring")}}},
            QT_TRANSLATE_NOOP("Field", "Motion"),
            QT_TRANSLATE_NOOP("Field", "Stars fly freely, swim, corkscrew, or chase an attractor"))
            .in(Section::Motion),
        field("radius", &Motion::radius, kind::Number{swerveRadii, Unit::Metres, 1, {0, 15}},
              QT_TRANSLATE_NOOP("Field", "Swerve"),
              QT_TRANSLATE_NOOP("Field", "How far a star swings from its line of flight"))
            .in(Section::Motion)
            .when(&Motion::swerves),
        field("rate", &Motion::rate, kind::Number{{0.1, 12}, Unit::Hertz, 1, {0.1, 8}},
              QT_TRANSLATE_NOOP("Field", "Rate"), QT_TRANSLATE_NOOP("Field", "Swings or turns a second"))
            .in(Section::Motion)
            .when(&Motion::swerves),
        field("path", &Motion::path,
              kind::Choice{
                  {{AttractorPath::Shape, "shape", QT_TRANSLATE_NOOP("Field", "The layer's shape")},
                   {AttractorPath::Recorded, "recorded", QT_TRANSLATE_NOOP("Field", "A recorded path")}}},
              QT_TRANSLATE_NOOP("Field", "Attractor"),
              QT_TRANSLATE_NOOP("Field", "What the point that the stars chase follows"))
            .in(Section::Motion)
            .when([](const Motion& motion) { return motion.onSpring() && !motion.recordedPath.isEmpty(); }),
        field("period", &Motion::period, kind::Number{lapTimes, Unit::Seconds, 1, {0.5, 12}},
              QT_TRANSLATE_NOOP("Field", "Lap time"),
              QT_TRANSLATE_NOOP("Field", "How long the attractor takes over its whole path"))
            .in(Section::Motion)
            .when(&Motion::onSpring),
        field(
            "stiffness", &Motion::stiffness, kind::Number{{0.02, 10}, Unit::None, 2, {0.05, 2}},
            QT_TRANSLATE_NOOP("Field", "Stiffness"),
            QT_TRANSLATE_NOOP("Field", "That of the softest spring; each further star's is a little stiffer"))
            .in(Section::Motion)
            .when(&Motion::onSpring),
        field("damping", &Motion::damping, kind::Number{{0.02, 3}, Unit::None, 2, {0.02, 0.6}},
              QT_TRANSLATE_NOOP("Field", "Damping"),
              QT_TRANSLATE_NOOP("Field", "With more, the stars keep closer to the attractor"))
            .in(Section::Motion)
            .when(&Motion::onSpring),
        field("track", &Motion::recordedPath, kind::Lines{}, QT_TRANSLATE_NOOP("Field", "Recorded path"),
              QT_TRANSLATE_NOOP("Field", "Points at equal steps of time, in diameters from the centre")),
    };
    return fields;
}

} // namespace kamuro
