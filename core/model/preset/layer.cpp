#include "core/model/preset/layer.h"

#include "core/base/limits.h"
#include "core/model/preset/figure_defaults.h"
#include "core/model/preset/morphs.h"
#include "core/text/shown_name.h"

#include <algorithm>
#include <span>

namespace kamuro {
namespace {

bool isBallistic(const Layer& layer)
{
    return !layer.motion.onSpring();
}

/// False for meteors, which have their own controls in place of the fields that use this condition.
bool hasSize(const Layer& layer)
{
    return !layer.isMeteors();
}

bool canHold(const Layer& layer)
{
    return isBallistic(layer) && hasSize(layer);
}

bool hasNoMorphs(const Layer& layer)
{
    return layer.morphs.empty();
}

template <auto Member>
void setOwnColors(Layer& layer, const Value& value)
{
    layer.*Member = std::get<std::remove_reference_t<decltype(layer.*Member)>>(value);
    layer.fire.metal = Metal::None;
}

void addShapeFields(Fields<Layer>& table)
{
    addRecord(table, "shape", &Layer::shape, shapeFields());
    const Layer sample;
    fieldOf(table, sample, sample.shape.rotation).applyOnlyWhen(hasSize);
    table.insert(
        table.end(),
        {field("diameter", &Layer::diameter, kind::Number{diameters, Unit::Metres, 1, {5, 350}},
               QT_TRANSLATE_NOOP("Field", "Diameter"),
               QT_TRANSLATE_NOOP("Field",
                                 "The larger of the shape's width and height at bloom time; a cone's reach"),
               usualDiameter)
             .in(Section::Shape)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "size, width, radius"))
             .when(hasSize),
         field("stars", &Layer::stars, kind::Count{{1, limits::starsInLayer}, {1, 600}},
               QT_TRANSLATE_NOOP("Field", "Stars"),
               QT_TRANSLATE_NOOP("Field",
                                 "How many stars the layer has; a child layer, for each star of its parent"),
               usualStars)
             .in(Section::Shape)
             .when(hasSize),
         field("scatter", &Layer::scatter, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Scatter"),
               QT_TRANSLATE_NOOP("Field", "How far stars stray from their aim, as a share of their speed"),
               [](const Layer& layer, const Preset&) { return layer.shape.is<form::Sphere>() ? 0.09 : 0.0; })
             .under(Section::Shape)
             .when(hasNoMorphs),
         field("facing", &Layer::facing,
               kind::Choice{{{Facing::Audience, "audience", QT_TRANSLATE_NOOP("Field", "The audience")},
                             {Facing::Travel, "travel", QT_TRANSLATE_NOOP("Field", "Along its flight")},
                             {Facing::Random, "random", QT_TRANSLATE_NOOP("Field", "Any way")}}},
               QT_TRANSLATE_NOOP("Field", "Faces"),
               QT_TRANSLATE_NOOP("Field", "Which way a flat shape faces when it breaks"))
             .under(Section::Shape)
             .when([](const Layer& layer) { return layer.shape.isFigure() && hasNoMorphs(layer); })});
}

void addPlacingFields(Fields<Layer>& table)
{
    const kind::Choice writings{
        {{Writing::None, "none", QT_TRANSLATE_NOOP("Field", "No: it bursts")},
         {Writing::Strokes, "strokes", QT_TRANSLATE_NOOP("Field", "Along its strokes")},
         {Writing::Left, "left", QT_TRANSLATE_NOOP("Field", "From the left")},
         {Writing::Right, "right", QT_TRANSLATE_NOOP("Field", "From the right")},
         {Writing::Top, "top", QT_TRANSLATE_NOOP("Field", "From the top")},
         {Writing::Bottom, "bottom", QT_TRANSLATE_NOOP("Field", "From the bottom")},
         {Writing::Centre, "centre", QT_TRANSLATE_NOOP("Field", "From the centre")}}};
    table.insert(
        table.end(),
        {field(
             "hold", &Layer::hold, kind::Number{{0, 60}, Unit::Seconds, 1, {0, 8}},
             QT_TRANSLATE_NOOP("Field", "Hold"),
             QT_TRANSLATE_NOOP(
                 "Field", "How long the stars stand still from their bloom time. They burn that much longer"),
             usualHold)
             .in(Section::Hold)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "freeze, hang time, lancework"))
             .when(canHold),
         field("spin", &Layer::spin, kind::Number{{-360, 360}, Unit::TurningSpeed, 0, {-120, 120}},
               QT_TRANSLATE_NOOP("Field", "Spin"),
               QT_TRANSLATE_NOOP(
                   "Field", "How fast the figure turns while it holds, with its front going to the right"))
             .in(Section::Hold)
             .when(canHold)
             .needs([](const Layer& layer) { return layer.heldSeconds() > 0; },
                    QT_TRANSLATE_NOOP("Field", "Set a hold first")),
         field("write", &Layer::writing, writings, QT_TRANSLATE_NOOP("Field", "Write on"),
               QT_TRANSLATE_NOOP("Field",
                                 "The stars light one after another where they stand, until the bloom time"))
             .in(Section::Hold)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "handwriting, reveal, draw on"))
             .when(isBallistic)
             .needs([](const Layer& layer) { return layer.shape.isFigure(); },
                    QT_TRANSLATE_NOOP("Field", "Pick a shape of lines first"))});
    const std::size_t firstOfAnimation = table.size();
    addRecord(table, "animation", &Layer::animation, animationFields());
    for (Field<Layer>& entry : std::span(table).subspan(firstOfAnimation))
        entry = std::move(entry)
                    .when([](const Layer& layer) { return canHold(layer) && !layer.animation.isEmpty(); })
                    .needs(&Layer::isAnimated, QT_TRANSLATE_NOOP("Field", "Set a hold first"));

    const kind::Number metres{offsets, Unit::Metres, 1, {-100, 100}};
    addRecord(
        table, "offset", &Layer::offset,
        Fields<Vec3>{
            field("x", &Vec3::x, metres, QT_TRANSLATE_NOOP("Field", "Offset right"),
                  QT_TRANSLATE_NOOP("Field",
                                    "How far to the right of the break the shape stands at bloom time"))
                .under(Section::Shape),
            field("y", &Vec3::y, metres, QT_TRANSLATE_NOOP("Field", "Offset up"),
                  QT_TRANSLATE_NOOP("Field", "How far above the break the shape stands at bloom time"))
                .under(Section::Shape),
            field("z", &Vec3::z, metres, QT_TRANSLATE_NOOP("Field", "Offset front"),
                  QT_TRANSLATE_NOOP("Field", "How far toward the audience the shape stands at bloom time"))
                .under(Section::Shape)});
}

void addColorFields(Fields<Layer>& table)
{
    const auto sweeps = [](const Layer& layer) { return layer.sweep != 0; };
    const char* noChange = QT_TRANSLATE_NOOP("Field", "Add a change first");
    const char* noSweep = QT_TRANSLATE_NOOP("Field", "Set a sweep first");
    const auto changesColor = [](const Layer& layer) { return !layer.changes.isEmpty(); };
    table.insert(
        table.end(),
        {field("color", &Layer::color, kind::Color{}, QT_TRANSLATE_NOOP("Field", "Colour"),
               QT_TRANSLATE_NOOP("Field", "The colour in which the stars light"))
             .in(Section::Color)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "color, hue, tint")),
         field(
             "colorBy", &Layer::colorBy,
             kind::Choice{{{ColorBy::Layer, "layer", QT_TRANSLATE_NOOP("Field", "Layer: one colour")},
                           {ColorBy::Angle, "angle", QT_TRANSLATE_NOOP("Field", "Angle")},
                           {ColorBy::Radius, "radius", QT_TRANSLATE_NOOP("Field", "Radius")},
                           {ColorBy::Stroke, "stroke", QT_TRANSLATE_NOOP("Field", "Stroke")},
                           {ColorBy::Mix, "mix", QT_TRANSLATE_NOOP("Field", "Random mix")}}},
             QT_TRANSLATE_NOOP("Field", "Colour by"),
             QT_TRANSLATE_NOOP(
                 "Field", "How the colours are shared out. By stroke, drawings and pictures keep their own"),
             [](const Layer& layer, const Preset&) {
                 const Shape& shape = layer.shape;
                 const auto* model = std::get_if<form::Model>(&shape.form);
                 if (shape.is<form::DoubleRing>() || shape.is<form::Drawing>() || shape.is<form::Picture>() ||
                     (model != nullptr && hasColors(model->surface)))
                     return ColorBy::Stroke;
                 return layer.palette.isEmpty() ? ColorBy::Layer : ColorBy::Mix;
             })
             .in(Section::Color),
         field("palette", &Layer::palette, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "More colours"),
               QT_TRANSLATE_NOOP("Field", "The colours that follow the layer's own"))
             .in(Section::Color)
             .needs([](const Layer& layer) { return *layer.colorBy != ColorBy::Layer; },
                    QT_TRANSLATE_NOOP("Field", "Change “Colour by” first")),
         field("changes", &Layer::changes, kind::Changes{}, QT_TRANSLATE_NOOP("Field", "Over life"),
               QT_TRANSLATE_NOOP("Field", "The colours that the stars change to as they burn"))
             .in(Section::ColorChange)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "color changing, transition, gradient")),
         field("blend", &Layer::blend, kind::Number{{0.01, 1}, Unit::Fraction, 0, {0.01, 1}},
               QT_TRANSLATE_NOOP("Field", "Blend"),
               QT_TRANSLATE_NOOP("Field", "The share of the burn time that a change of colour takes"))
             .in(Section::ColorChange)
             .needs(changesColor, noChange),
         field("sweep", &Layer::sweep, kind::Number{{-1, 1}, Unit::Fraction, 0, {-1, 1}},
               QT_TRANSLATE_NOOP("Field", "Sweep"),
               QT_TRANSLATE_NOOP("Field", "The share of the burn time that a change takes to cross the "
                                          "shape; below 0 it runs backward"))
             .in(Section::ColorChange)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "ghost, wipe"))
             .needs(changesColor, noChange),
         field("sweepWay", &Layer::sweepWay,
               kind::Choice{{{SweepWay::Across, "across", QT_TRANSLATE_NOOP("Field", "Across")},
                             {SweepWay::Clock, "clock", QT_TRANSLATE_NOOP("Field", "Round the clock")},
                             {SweepWay::Centre, "centre", QT_TRANSLATE_NOOP("Field", "From the centre")}}},
               QT_TRANSLATE_NOOP("Field", "Sweep runs"),
               QT_TRANSLATE_NOOP("Field", "The way in which a change of colour crosses the shape"))
             .in(Section::ColorChange)
             .when(changesColor)
             .needs(sweeps, noSweep),
         field("sweepAngle", &Layer::sweepAngle, kind::Number{{-180, 180}, Unit::Degrees, 0, {-180, 180}},
               QT_TRANSLATE_NOOP("Field", "Sweep angle"),
               QT_TRANSLATE_NOOP(
                   "Field",
                   "Turns the sweep anticlockwise. At 0 it starts from the left, or at twelve o'clock"))
             .in(Section::ColorChange)
             .when(changesColor)
             .needs(sweeps, noSweep)
             .when([](const Layer& layer) { return layer.sweepWay != SweepWay::Centre; })});
}

void addLookFields(Fields<Layer>& table)
{
    table.insert(
        table.end(),
        {field("burn", &Layer::burn, kind::Number{burnTimes, Unit::Seconds, 2, {0.3, 8}},
               QT_TRANSLATE_NOOP("Field", "Burn time"), QT_TRANSLATE_NOOP("Field", "How long a star burns"),
               usualBurn)
             .in(Section::Stars)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "duration, lifetime")),
         field("burnSpread", &Layer::burnSpread, kind::Number{{0, 0.9}, Unit::Fraction, 0, {0, 0.9}},
               QT_TRANSLATE_NOOP("Field", "Burn spread"),
               QT_TRANSLATE_NOOP("Field", "The most by which a star burns longer or shorter than the others"))
             .under(Section::Stars),
         field("fade", &Layer::fade, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Fade out"),
               QT_TRANSLATE_NOOP("Field", "The share of its burn time over which a star dwindles"),
               [](const Layer& layer, const Preset&) {
                   const double fraction = layer.shape.kind().fade;
                   return layer.children.empty() ? fraction * std::min(1.0, 3.6 / *layer.burn) : 0.0;
               })
             .under(Section::Stars),
         field("size", &Layer::size, kind::Number{starSizes, Unit::Metres, 1, {0.5, 6}},
               QT_TRANSLATE_NOOP("Field", "Star size"),
               QT_TRANSLATE_NOOP("Field", "How wide a star's light looks"), usualStarSize)
             .in(Section::Stars),
         field("brightness", &Layer::brightness, kind::Number{{0, 10}, Unit::Fraction, 0, {0, 3}},
               QT_TRANSLATE_NOOP("Field", "Brightness"),
               QT_TRANSLATE_NOOP("Field", "How bright the stars are; at 0 only their sparks show"))
             .in(Section::Stars),
         field("curves", &Layer::curves, kind::Curves{}, QT_TRANSLATE_NOOP("Field", "Curves"),
               QT_TRANSLATE_NOOP(
                   "Field",
                   "How the stars' light, their size and the amount of their sparks change as they burn"))
             .in(Section::Stars),
         field("variety", &Layer::variety, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Variety"),
               QT_TRANSLATE_NOOP("Field", "How much stars differ in brightness and size"),
               [](const Layer& layer, const Preset&) { return layer.shape.kind().variety; })
             .under(Section::Stars),
         field("strobe", &Layer::strobe, kind::Number{{0, 20}, Unit::Hertz, 1, {0, 12}},
               QT_TRANSLATE_NOOP("Field", "Strobe"),
               QT_TRANSLATE_NOOP("Field", "Blinks a second, each star in its own phase; 0 burns steadily"))
             .under(Section::Stars)
             .alsoCalled(QT_TRANSLATE_NOOP("Field", "blink, flicker, twinkle")),
         field(
             "ribbon", &Layer::ribbon, kind::Number{{0, 5}, Unit::Seconds, 2, {0, 2}},
             QT_TRANSLATE_NOOP("Field", "Ribbon"),
             QT_TRANSLATE_NOOP(
                 "Field", "Each star draws this much of its path as a ribbon, in place of the show's trail"))
             .under(Section::Stars)});
    addRecord(table, "sparks", &Layer::sparks,
              sparkFields(QT_TRANSLATE_NOOP("Field", "Spark trail"),
                          QT_TRANSLATE_NOOP("Field", "The sparks that each star leaves behind"),
                          Section::Sparks));
    addRecord(table, "laterSparks", &Layer::laterSparks, laterSparkFields());
    const std::size_t firstOfFire = table.size();
    addRecord(table, "fire", &Layer::fire, fireFields());
    for (Field<Layer>& entry : std::span(table).subspan(firstOfFire))
        entry.applyOnlyWhen(&Layer::canHaveFire);
}

void addMotionFields(Fields<Layer>& table)
{
    addRecord(table, "motion", &Layer::motion, motionFields());
    table.insert(
        table.end(),
        {field("bloom", &Layer::bloom, kind::Number{bloomTimes, Unit::Seconds, 2, {0.2, 4}},
               QT_TRANSLATE_NOOP("Field", "Bloom time"),
               QT_TRANSLATE_NOOP("Field", "How long after it leaves a star stands on its point of the shape"),
               usualBloom)
             .in(Section::Motion)
             .when(isBallistic),
         field("drag", &Layer::drag, kind::Number{drags, Unit::PerMetre, 3, {0, 0.1}},
               QT_TRANSLATE_NOOP("Field", "Drag"),
               QT_TRANSLATE_NOOP("Field", "More drag makes stars stop harder and fall more slowly"),
               [](const Layer& layer, const Preset&) { return layer.usualDrag(layer.span()); })
             .in(Section::Motion)
             .when(isBallistic),
         field("gravity", &Layer::gravity, kind::Number{{0, 3}, Unit::Fraction, 0, {0, 2}},
               QT_TRANSLATE_NOOP("Field", "Gravity"),
               QT_TRANSLATE_NOOP("Field", "How much of the earth's pull the stars feel"))
             .in(Section::Motion)
             .when(isBallistic),
         field("inherit", &Layer::inherit, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Carry on"),
               QT_TRANSLATE_NOOP("Field", "The share of its parent star's velocity that a child keeps"))
             .in(Section::Motion)
             .when([](const Layer& layer) { return layer.depth > 0 && isBallistic(layer); })});
    addRecord(table, "emit", &Layer::emission, emissionFields());
    const std::size_t firstOfWheel = table.size();
    addRecord(table, "wheel", &Layer::wheel, wheelFields());
    for (Field<Layer>& entry : std::span(table).subspan(firstOfWheel))
        entry = std::move(entry)
                    .when([](const Layer& layer) { return !layer.shape.isFigure() && isBallistic(layer); })
                    .needs(&Layer::canBeWheel, QT_TRANSLATE_NOOP("Field", "Set “Emit for” first"));
}

} // namespace

double Layer::morphSeconds() const
{
    double seconds = 0;
    for (const Layer& morph : morphs)
        seconds += morph.transition.value_or(Transition()).duration + *morph.hold;
    return seconds;
}

bool Layer::isMeteors() const
{
    const auto* cone = std::get_if<form::Cone>(&shape.form);
    return cone != nullptr && emission.duration > 0 && !drag.automatic && *drag == 0 && gravity == 0 &&
           !motion.onSpring();
}

const Fields<Layer>& layerFields()
{
    static const auto fields = [] {
        Fields<Layer> table{
            field("name", &Layer::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
                  QT_TRANSLATE_NOOP("Field", "What the list of layers calls it")),
            field("hidden", &Layer::hidden, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Hidden"),
                  QT_TRANSLATE_NOOP("Field", "The layer and its children are kept, but not fired")),
            field("effect", &Layer::effect, kind::Count{{0, limits::effectsInCake}, {0, 4}},
                  QT_TRANSLATE_NOOP("Field", "Effect number"),
                  QT_TRANSLATE_NOOP("Field",
                                    "At 0 the layer is in every shot. Layers numbered 1, 2… take turns"))
                .in(Section::Cake)
                .when([](const Layer& layer) { return layer.inCake && layer.depth == 0; })};
        addShapeFields(table);
        addPlacingFields(table);
        addColorFields(table);
        const Layer sample;
        // Setting a colour clears the metal, which would hide it. A file's metal is read after its colours.
        fieldOf(table, sample, sample.color).setWith(setOwnColors<&Layer::color>);
        fieldOf(table, sample, sample.palette).setWith(setOwnColors<&Layer::palette>);
        fieldOf(table, sample, sample.changes).setWith(setOwnColors<&Layer::changes>);
        addLookFields(table);
        addMotionFields(table);
        addPart(table, {}, transitionFields(),
                [](const Layer& layer) { return layer.transition ? &*layer.transition : nullptr; });
        for (Field<Layer>& entry : table) {
            if (isOfFlight(entry))
                entry.applyOnlyWhen(std::not_fn(&Layer::isMorph));
        }
        return table;
    }();
    return fields;
}

void renewIds(Layer& layer)
{
    forEachFigure(std::span(&layer, 1), [](Layer& figure) { figure.id = LayerId::fresh(); });
}

const Outline* inksOf(const Layer& layer)
{
    if (*layer.colorBy != ColorBy::Stroke)
        return nullptr;
    if (const auto* picture = std::get_if<form::Picture>(&layer.shape.form))
        return &picture->outline;
    if (const auto* model = std::get_if<form::Model>(&layer.shape.form))
        return model->filled ? &model->surface : &model->edges;
    const auto* drawing = std::get_if<form::Drawing>(&layer.shape.form);
    return drawing != nullptr ? &drawing->strokes : nullptr;
}

Rgb signatureColor(const Layer& layer)
{
    if (const std::optional<Rgb> metal = layer.metalColor())
        return *metal;
    const Outline* inks = inksOf(layer);
    return inks != nullptr && !inks->isEmpty() ? inks->first().color.value_or(layer.color) : layer.color;
}

QString titleOf(const Layer& layer)
{
    if (!layer.name.isEmpty())
        return shownName(layer.name);
    const QString own = std::visit(Visitor{[](const form::Text& text) { return text.text.simplified(); },
                                           [](const form::Picture& picture) { return picture.source; },
                                           [](const form::Model& model) { return model.source; },
                                           [](const auto&) { return QString(); }},
                                   layer.shape.form);
    return own.isEmpty() ? fieldText(shapeTypes().withValue(layer.shape.form.index())->label)
                         : own.left(limits::nameLength);
}

} // namespace kamuro
