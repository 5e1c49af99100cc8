#include "core/model/show/cue.h"

#include "core/base/limits.h"
#include "core/base/vec3.h"

#include <limits>

namespace kamuro {

namespace {

/// Finds a member that shots and blocks both have.
template <class T>
MemberFinder<Cue, T> inEither(T Shot::* ofShot, T Block::* ofBlock)
{
    return [=](const Cue& cue) { return cue.isBlock() ? &(cue.block()->*ofBlock) : &(cue.shot()->*ofShot); };
}

Fields<CueColors> cueColorFields()
{
    return {
        field("color", &CueColors::main, kind::Color{}, QT_TRANSLATE_NOOP("Field", "Colour"),
              QT_TRANSLATE_NOOP("Field", "Takes the place of the main colour, for this cue alone"),
              [](const CueColors&, const Preset& preset) { return signatureColor(preset); })
            .in(Section::Cue),
        field("swaps", &CueColors::swaps, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "Other colours"),
              QT_TRANSLATE_NOOP("Field", "Pairs of colours; the second of each takes the place of the first"))
            .when(&CueColors::isSet),
    };
}

/// Sets a field, and clears the block's destinations if the value changes.
template <auto member>
void setAndAimAnew(Block& block, const Value& value)
{
    const auto chosen = std::get<std::remove_reference_t<decltype(block.*member)>>(value);
    if (chosen != block.*member)
        block.destinations.clear();
    block.*member = chosen;
}

Fields<Block> blockFields()
{
    Fields<Block> table{
        field("mirrored", &Block::mirrored, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Mirrored"),
              QT_TRANSLATE_NOOP("Field", "Swaps the left and the right of the pattern"))
            .in(Section::Cue),
        field("shift", &Block::shift, kind::Count{{-limits::cues, limits::cues}, {-8, 8}},
              QT_TRANSLATE_NOOP("Field", "Shift"),
              QT_TRANSLATE_NOOP("Field", "Moves the pattern by this many positions to the right. What passes "
                                         "one end comes in at the other"))
            .in(Section::Cue),
        field("stretch", &Block::stretch, kind::Number{blockStretches, Unit::Fraction, 0, {0.25, 4}},
              QT_TRANSLATE_NOOP("Field", "Length"),
              QT_TRANSLATE_NOOP("Field", "At 200% each beat of the pattern takes two of the music"))
            .in(Section::Cue),
    };
    const Block any;
    fieldOf(table, any, any.mirrored).setWith(setAndAimAnew<&Block::mirrored>);
    fieldOf(table, any, any.shift).setWith(setAndAimAnew<&Block::shift>);
    return table;
}

const Fields<Shot>& shotFields()
{
    static const Fields<Shot> fields{
        field("angle", &Shot::angle, kind::Number{cueAngles, Unit::Degrees, 1, {-90, 90}},
              QT_TRANSLATE_NOOP("Field", "Angle"),
              QT_TRANSLATE_NOOP("Field", "The lean of the tube from the vertical; negative is to the left. A "
                                         "shell leans by 80° at most"))
            .in(Section::Cue),
        field(
            "pitch", &Shot::pitch, kind::Number{cuePitches, Unit::Degrees, 1, {-60, 60}},
            QT_TRANSLATE_NOOP("Field", "Pitch"),
            QT_TRANSLATE_NOOP("Field", "The lean of the tube toward the audience; negative is away from it"))
            .in(Section::Cue)
            .when([](const Shot& shot) { return shot.lift.hasTube(); }),
        field("height", &Shot::height, kind::Number{burstHeights, Unit::Metres, 0, {10, 400}},
              QT_TRANSLATE_NOOP("Field", "Burst height"),
              QT_TRANSLATE_NOOP("Field",
                                "How high this shot breaks. Left automatic, a leaning shot breaks lower"),
              [](const Shot& shot, const Preset& preset) {
                  return *preset.lift.height *
                         (shot.lift.hasFlight() ? heightShareAt(shot.angle) * heightShareAt(shot.pitch) : 1);
              })
            .in(Section::Cue)
            .when([](const Shot& shot) { return shot.lift.hasHeight(); }),
        field("liftTime", &Shot::liftTime, kind::Number{liftTimes, Unit::Seconds, 2, {0.5, 8}},
              QT_TRANSLATE_NOOP("Field", "Lift time"), QT_TRANSLATE_NOOP("Field", "From launch to the break"),
              [](const Shot& shot, const Preset& preset) {
                  return std::min(liftTimes.max,
                                  *preset.lift.time * std::sqrt(*shot.height / *preset.lift.height));
              })
            .under(Section::Cue)
            .alsoCalled(QT_TRANSLATE_NOOP("Field", "prefire, rise time"))
            .when([](const Shot& shot) { return shot.lift.hasFlight(); }),
        field("delay", &Shot::delay, kind::Number{{0, 60}, Unit::Seconds, 2, {0, 5}},
              QT_TRANSLATE_NOOP("Field", "Fuse delay"), QT_TRANSLATE_NOOP("Field", "From ignition to launch"),
              [](const Shot&, const Preset& preset) { return preset.lift.delay; })
            .under(Section::Cue),
        field("keepsIgnition", &Shot::keepsIgnition, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Keep ignition"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "With another effect or height it is still lit at the same time, and its burst moves"))
            .under(Section::Cue),
        field("address", &Shot::address, kind::Text{limits::nameLength},
              QT_TRANSLATE_NOOP("Field", "Address"),
              QT_TRANSLATE_NOOP("Field", "The module or channel, and the cue or pin, that it is wired to"))
            .under(Section::Cue),
        field("text", &Shot::text, kind::Text{limits::formulaLength},
              QT_TRANSLATE_NOOP("Field", "Original text"),
              QT_TRANSLATE_NOOP("Field", "What the cue sheet called it")),
        field("angleGuessed", &Shot::angleGuessed, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Angle guessed"),
              QT_TRANSLATE_NOOP("Field", "The cue sheet gave no angle, and Kamuro fanned it out")),
    };
    return fields;
}

Fields<Cue> cueFieldsWith(const Field<Cue>& time)
{
    Fields<Cue> table{time};
    addPart(table, {}, shotFields(), [](const Cue& cue) { return cue.shot(); });
    addPart(table, {}, cueColorFields(), [](const Cue& cue) { return &cue.colors(); });
    addPart(table, {}, blockFields(), [](const Cue& cue) { return cue.block(); });
    table.insert(
        table.end(),
        {field("seed", inEither(&Shot::seed, &Block::seed),
               kind::Count{{0, std::numeric_limits<int>::max()}, {}}, QT_TRANSLATE_NOOP("Field", "Seed"),
               QT_TRANSLATE_NOOP("Field", "Picks everything that is random about this shot"))
             .under(Section::Cue),
         field("composed", inEither(&Shot::composed, &Block::composed), kind::Toggle{},
               QT_TRANSLATE_NOOP("Field", "Composed"),
               QT_TRANSLATE_NOOP("Field",
                                 "Compose wrote it and nobody has changed it, so a new draft replaces it"))});
    return table;
}

} // namespace

const Fields<Cue>& cueFields()
{
    static const auto fields = [] {
        Fields<Cue> table = cueFieldsWith(
            field(
                "time", inEither(&Shot::time, &Block::time), momentKind(), QT_TRANSLATE_NOOP("Field", "Time"),
                QT_TRANSLATE_NOOP("Field", "When the audience sees it: the break of a shell, the first break "
                                           "of a cake, the start of a ground effect"))
                .in(Section::Cue));
        table.push_back(
            field("set", inEither(&Shot::set, &Block::set), kind::Text{limits::nameLength},
                  QT_TRANSLATE_NOOP("Field", "Set"),
                  QT_TRANSLATE_NOOP("Field", "The name of the set with which it is muted, soloed and locked"))
                .under(Section::Cue));
        return table;
    }();
    return fields;
}

const Fields<Cue>& patternCueFields()
{
    static const auto fields = cueFieldsWith(field(
        "beat", inEither(&Shot::time, &Block::time),
        kind::Number{{-limits::beats, limits::beats}, Unit::None, 2, {}}, QT_TRANSLATE_NOOP("Field", "Beat"),
        QT_TRANSLATE_NOOP("Field", "The beats from the start of the block until the audience sees the cue")));
    return fields;
}

Vec3 tubeDirection(double angle, double pitch)
{
    return Vec3{0, 1, 0}.rotated(-radians(angle)).tilted(-radians(pitch));
}

Shot withDefaultsResolved(Shot shot, const ResolvedPreset& preset, double altitude)
{
    // In metres. At a lower position, such as a barge, a waterfall keeps its preset's height.
    constexpr double highEnoughToHang = 8;
    shot.lift.type = preset.lift.type;
    resolveFields(shotFields(), shot, preset);
    if (!shot.lift.hasFlight())
        shot.liftTime.value = 0;
    if (shot.height.automatic && altitude >= highEnoughToHang && hangs(preset))
        shot.height.value = 0;
    return shot;
}

double ignitionOf(const Shot& shot, const ResolvedPreset& preset)
{
    const Shot full = withDefaultsResolved(shot, preset);
    return full.time - *full.liftTime - *full.delay;
}

} // namespace kamuro
