#include "core/model/cue.h"

#include "core/base/limits.h"
#include "core/base/vec3.h"

#include <limits>

namespace kamuro {

const Fields<Cue>& cueFields()
{
    static const Fields<Cue> fields{
        field("time", &Cue::time, momentKind(), QT_TRANSLATE_NOOP("Field", "Time"),
              QT_TRANSLATE_NOOP("Field", "When the audience sees it: the break of a shell, the first break "
                                         "of a cake, the start of a ground effect"))
            .in(Section::Cue),
        field("angle", &Cue::angle, kind::Number{cueAngles, Unit::Degrees, 1, {-90, 90}},
              QT_TRANSLATE_NOOP("Field", "Angle"),
              QT_TRANSLATE_NOOP("Field", "The lean of the tube from the vertical; negative is to the left. A "
                                         "shell leans by 80° at most"))
            .in(Section::Cue),
        field(
            "pitch", &Cue::pitch, kind::Number{cuePitches, Unit::Degrees, 1, {-60, 60}},
            QT_TRANSLATE_NOOP("Field", "Pitch"),
            QT_TRANSLATE_NOOP("Field", "The lean of the tube toward the audience; negative is away from it"))
            .in(Section::Cue)
            .when([](const Cue& cue) { return cue.lift.hasTube(); }),
        field("height", &Cue::height, kind::Number{burstHeights, Unit::Metres, 0, {10, 400}},
              QT_TRANSLATE_NOOP("Field", "Burst height"),
              QT_TRANSLATE_NOOP("Field",
                                "How high this shot breaks. Left automatic, a leaning shot breaks lower"),
              [](const Cue& cue, const Preset& preset) {
                  const auto held = [](double lean) {
                      return std::min(std::abs(lean), limits::steepestAngle);
                  };
                  return *preset.lift.height *
                         (cue.lift.hasFlight() ? tubeDirection(held(cue.angle), held(cue.pitch)).y : 1);
              })
            .in(Section::Cue)
            .when([](const Cue& cue) { return cue.lift.hasHeight(); }),
        field("liftTime", &Cue::liftTime, kind::Number{liftTimes, Unit::Seconds, 2, {0.5, 8}},
              QT_TRANSLATE_NOOP("Field", "Lift time"), QT_TRANSLATE_NOOP("Field", "From launch to the break"),
              [](const Cue& cue, const Preset& preset) {
                  return std::min(liftTimes.max,
                                  *preset.lift.time * std::sqrt(*cue.height / *preset.lift.height));
              })
            .under(Section::Cue)
            .when([](const Cue& cue) { return cue.lift.hasFlight(); }),
        field("delay", &Cue::delay, kind::Number{{0, 60}, Unit::Seconds, 2, {0, 5}},
              QT_TRANSLATE_NOOP("Field", "Fuse delay"), QT_TRANSLATE_NOOP("Field", "From ignition to launch"),
              [](const Cue&, const Preset& preset) { return preset.lift.delay; })
            .under(Section::Cue),
        field("seed", &Cue::seed, kind::Count{{0, std::numeric_limits<int>::max()}, {}},
              QT_TRANSLATE_NOOP("Field", "Seed"),
              QT_TRANSLATE_NOOP("Field", "Picks everything that is random about this shot"))
            .under(Section::Cue),
        field("keepsIgnition", &Cue::keepsIgnition, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Keep ignition"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "With another effect or height it is still lit at the same time, and its burst moves"))
            .under(Section::Cue),
        field("address", &Cue::address, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Address"),
              QT_TRANSLATE_NOOP("Field", "The module or channel, and the cue or pin, that it is wired to"))
            .under(Section::Cue),
        field("text", &Cue::text, kind::Text{limits::formulaLength},
              QT_TRANSLATE_NOOP("Field", "Original text"),
              QT_TRANSLATE_NOOP("Field", "What the cue sheet called it")),
        field("angleGuessed", &Cue::angleGuessed, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Angle guessed"),
              QT_TRANSLATE_NOOP("Field", "The cue sheet gave no angle, and Kamuro fanned it out")),
    };
    return fields;
}

Vec3 tubeDirection(double angle, double pitch)
{
    return Vec3{0, 1, 0}.rotated(-radians(angle)).tilted(-radians(pitch));
}

Cue settled(Cue cue, const Preset& preset)
{
    cue.lift.type = preset.lift.type;
    settleFields(cueFields(), cue, preset);
    if (!cue.lift.hasFlight())
        cue.liftTime.value = 0;
    return cue;
}

double ignitionOf(const Cue& cue, const Preset& preset)
{
    const Cue full = settled(cue, preset);
    return full.time - *full.liftTime - *full.delay;
}

} // namespace kamuro
