#include "core/model/preset/lift.h"

#include "core/model/preset/caliber.h"
#include "core/model/preset/preset.h"
#include <cmath>

namespace kamuro {
namespace {

Field<FiredAs> firedAsField()
{
    return field(
               "type", &FiredAs::type,
               kind::Choice{
                   {{indexIn<FiredAs::Type, fired::AsShell>, "shell", QT_TRANSLATE_NOOP("Field", "Shell")},
                    {indexIn<FiredAs::Type, fired::OnGround>, "ground",
                     QT_TRANSLATE_NOOP("Field", "On the ground")},
                    {indexIn<FiredAs::Type, fired::InSky>, "sky",
                     QT_TRANSLATE_NOOP("Field", "In the sky, unlifted")}}},
               QT_TRANSLATE_NOOP("Field", "Fired as"),
               QT_TRANSLATE_NOOP(
                   "Field", "Whether the layers start at a shell's break, at the tube, or simply in the sky"))
        .in(Section::Lift);
}

} // namespace

Fields<Lift> liftFields()
{
    Fields<Lift> table;
    addPart(table, QString(), Fields<FiredAs>{firedAsField()}, [](auto& lift) { return &lift; });
    table.insert(
        table.end(),
        {
            field("height", &Lift::height, kind::Number{burstHeights, Unit::Metres, 0, {10, 400}},
                  QT_TRANSLATE_NOOP("Field", "Burst height"),
                  QT_TRANSLATE_NOOP("Field", "How high the shell breaks when it is fired straight up"),
                  [](const Lift&, const Preset& preset) { return typicalShell(preset.caliber).height; })
                .in(Section::Lift)
                .alsoCalled(QT_TRANSLATE_NOOP("Field", "altitude, elevation"))
                .when([](const Lift& lift) { return lift.hasHeight(); }),
            field("time", &Lift::time, kind::Number{liftTimes, Unit::Seconds, 2, {0.5, 8}},
                  QT_TRANSLATE_NOOP("Field", "Lift time"),
                  QT_TRANSLATE_NOOP("Field", "From launch to the break"),
                  [](const Lift& lift, const Preset& preset) {
                      const TypicalShell typical = typicalShell(preset.caliber);
                      return typical.liftTime * std::sqrt(*lift.height / typical.height);
                  })
                .in(Section::Lift)
                .alsoCalled(QT_TRANSLATE_NOOP("Field", "prefire, rise time"))
                .when([](const Lift& lift) { return lift.hasFlight(); }),
            field("delay", &Lift::delay, kind::Number{{0, 60}, Unit::Seconds, 2, {0, 5}},
                  QT_TRANSLATE_NOOP("Field", "Fuse delay"),
                  QT_TRANSLATE_NOOP("Field", "From ignition to launch"))
                .under(Section::Lift),
            field("whistle", &Lift::whistle, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Whistle"),
                  QT_TRANSLATE_NOOP("Field", "It whistles on its way up"))
                .under(Section::Lift),
        });
    return table;
}

} // namespace kamuro
