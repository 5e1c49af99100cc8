#include "core/model/layer.h"

#include "core/base/limits.h"
#include "core/model/caliber.h"
#include "core/model/preset.h"
#include "core/model/shown_name.h"

#include <algorithm>

namespace kamuro {
namespace {

/// What is usual for this layer: a child is a small flower of its preset's calibre.
TypicalShell typicalFor(const Layer& layer, const Preset& preset)
{
    TypicalShell typical = typicalShell(preset.caliber);
    for (int level = 0; level < layer.depth; ++level)
        typical = {
            0, 0, typical.diameter * 0.25, typical.stars * 0.08, typical.burn * 0.5, typical.starSize * 0.8};
    return typical;
}

int usualStars(const Layer& layer, const Preset& preset)
{
    const Shape& shape = layer.shape;
    const double surface = typicalFor(layer, preset).stars;
    if (!shape.isFigure() || layer.depth > 0)
        return std::max(4, qRound(surface * (shape.is<form::Cone>() ? 0.5 : 1)));
    if (shape.is<form::Ring>() || shape.is<form::Ellipse>() || shape.is<form::Heart>() ||
        shape.is<form::Polygon>())
        return std::max(24, 4 * qRound(surface * 0.09));
    if (const auto* text = std::get_if<form::Text>(&shape.form))
        return std::clamp(static_cast<int>(text->text.size()) * (text->filled ? 110 : 70), 80,
                          limits::starsInLayer);
    return shape.is<form::Picture>() ? 400 : std::max(60, 4 * qRound(surface * 0.16));
}

/// A long line of text is made wider, so that its letters stay tall enough to read.
double usualDiameter(const Layer& layer, const Preset& preset)
{
    const auto* text = std::get_if<form::Text>(&layer.shape.form);
    const double height = text != nullptr && !text->outline.isEmpty() ? boundsOf(text->outline).height() : 1;
    return std::min(diameters.max, typicalFor(layer, preset).diameter * std::clamp(0.3 / height, 1.0, 2.5));
}

/// Stars shrink where fine lines would run together.
double usualStarSize(const Layer& layer, const Preset& preset)
{
    const double usual = typicalFor(layer, preset).starSize;
    const Outline lines = std::visit(Visitor{[](const form::Text& text) { return text.outline; },
                                             [](const form::Picture& picture) { return picture.outline; },
                                             [](const auto&) { return Outline{}; }},
                                     layer.shape.form);
    return lines.isEmpty()
               ? usual
               : std::clamp(0.8 * lengthOf(lines) * *layer.diameter / *layer.stars, 0.4 * usual, usual);
}

bool isBallistic(const Layer& layer)
{
    return !layer.motion.onSpring();
}

void addShapeFields(Fields<Layer>& table)
{
    addRecord(table, "shape", &Layer::shape, shapeFields());
    table.insert(
        table.end(),
        {field("diameter", &Layer::diameter, kind::Number{diameters, Unit::Metres, 1, {5, 350}},
               QT_TRANSLATE_NOOP("Field", "Diameter"),
               QT_TRANSLATE_NOOP("Field",
                                 "The larger of the shape's width and height at bloom time; a cone's reach"),
               usualDiameter)
             .in(Section::Shape),
         field("stars", &Layer::stars, kind::Count{{1, limits::starsInLayer}, {1, 600}},
               QT_TRANSLATE_NOOP("Field", "Stars"),
               QT_TRANSLATE_NOOP("Field",
                                 "How many stars the layer has; a child layer, for each star of its parent"),
               usualStars)
             .in(Section::Shape),
         field("scatter", &Layer::scatter, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Scatter"),
               QT_TRANSLATE_NOOP("Field", "How far stars stray from their aim, as a share of their speed"),
               [](const Layer& layer, const Preset&) { return layer.shape.is<form::Sphere>() ? 0.09 : 0.0; })
             .in(Section::Shape),
         field("facing", &Layer::facing,
               kind::Choice{{{Facing::Audience, "audience", QT_TRANSLATE_NOOP("Field", "The audience")},
                             {Facing::Travel, "travel", QT_TRANSLATE_NOOP("Field", "Along its flight")},
                             {Facing::Random, "random", QT_TRANSLATE_NOOP("Field", "Any way")}}},
               QT_TRANSLATE_NOOP("Field", "Faces"),
               QT_TRANSLATE_NOOP("Field", "Which way a flat shape faces when it breaks"))
             .under(Section::Shape)
             .when([](const Layer& layer) { return layer.shape.isFigure(); })});
}

void addColorFields(Fields<Layer>& table)
{
    const auto changesColor = [](const Layer& layer) { return !layer.changes.isEmpty(); };
    table.insert(
        table.end(),
        {field("color", &Layer::color, kind::Color{}, QT_TRANSLATE_NOOP("Field", "Colour"),
               QT_TRANSLATE_NOOP("Field", "The colour in which the stars light"))
             .in(Section::Stars),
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
                 if (shape.is<form::DoubleRing>() || shape.is<form::Drawing>() || shape.is<form::Picture>())
                     return ColorBy::Stroke;
                 return layer.palette.isEmpty() ? ColorBy::Layer : ColorBy::Mix;
             })
             .in(Section::Stars),
         field("palette", &Layer::palette, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "More colours"),
               QT_TRANSLATE_NOOP("Field", "The colours that follow the layer's own"))
             .in(Section::Stars)
             .when([](const Layer& layer) { return *layer.colorBy != ColorBy::Layer; }),
         field("changes", &Layer::changes, kind::Changes{}, QT_TRANSLATE_NOOP("Field", "Over life"),
               QT_TRANSLATE_NOOP("Field", "The colours that the stars change to as they burn"))
             .in(Section::Stars),
         field("blend", &Layer::blend, kind::Number{{0.01, 1}, Unit::Fraction, 0, {0.01, 1}},
               QT_TRANSLATE_NOOP("Field", "Blend"),
               QT_TRANSLATE_NOOP("Field", "The share of the burn time that a change of colour takes"))
             .in(Section::Stars)
             .when(changesColor),
         field("sweep", &Layer::sweep, kind::Number{{-1, 1}, Unit::Fraction, 0, {-1, 1}},
               QT_TRANSLATE_NOOP("Field", "Sweep"),
               QT_TRANSLATE_NOOP(
                   "Field",
                   "The share of the burn time that a change takes to cross the shape from left to right"))
             .in(Section::Stars)
             .when(changesColor)});
}

void addLookFields(Fields<Layer>& table)
{
    table.insert(
        table.end(),
        {field("burn", &Layer::burn, kind::Number{burnTimes, Unit::Seconds, 2, {0.3, 8}},
               QT_TRANSLATE_NOOP("Field", "Burn time"), QT_TRANSLATE_NOOP("Field", "How long a star burns"),
               [](const Layer& layer, const Preset& preset) { return typicalFor(layer, preset).burn; })
             .in(Section::Stars),
         field("burnSpread", &Layer::burnSpread, kind::Number{{0, 0.9}, Unit::Fraction, 0, {0, 0.9}},
               QT_TRANSLATE_NOOP("Field", "Burn spread"),
               QT_TRANSLATE_NOOP("Field", "The most by which a star burns longer or shorter than the others"))
             .under(Section::Stars),
         field("fade", &Layer::fade, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Fade out"),
               QT_TRANSLATE_NOOP("Field", "The share of its burn time over which a star dwindles"),
               [](const Layer& layer, const Preset&) {
                   const double fraction = layer.shape.isFigure() ? 0.25 : 0.38;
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
         field("variety", &Layer::variety, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Variety"),
               QT_TRANSLATE_NOOP("Field", "How much stars differ in brightness and size"),
               [](const Layer& layer, const Preset&) { return layer.shape.isFigure() ? 0.22 : 0.5; })
             .under(Section::Stars),
         field("strobe", &Layer::strobe, kind::Number{{0, 20}, Unit::Hertz, 1, {0, 12}},
               QT_TRANSLATE_NOOP("Field", "Strobe"),
               QT_TRANSLATE_NOOP("Field", "Blinks a second, each star in its own phase; 0 burns steadily"))
             .under(Section::Stars),
         field(
             "ribbon", &Layer::ribbon, kind::Number{{0, 5}, Unit::Seconds, 2, {0, 2}},
             QT_TRANSLATE_NOOP("Field", "Ribbon"),
             QT_TRANSLATE_NOOP(
                 "Field", "Each star draws this much of its path as a ribbon, in place of the show's trail"))
             .under(Section::Stars)});
    addRecord(table, "sparks", &Layer::sparks,
              sparkFields(QT_TRANSLATE_NOOP("Field", "Spark trail"),
                          QT_TRANSLATE_NOOP("Field", "The sparks that each star leaves behind"),
                          Section::Stars));
}

void addMotionFields(Fields<Layer>& table)
{
    addRecord(table, "motion", &Layer::motion, motionFields());
    table.insert(
        table.end(),
        {field("bloom", &Layer::bloom, kind::Number{bloomTimes, Unit::Seconds, 2, {0.2, 4}},
               QT_TRANSLATE_NOOP("Field", "Bloom time"),
               QT_TRANSLATE_NOOP("Field", "How long after it leaves a star stands on its point of the shape"),
               [](const Layer& layer, const Preset& preset) {
                   return 0.7 * std::min(*layer.burn, 1.2 * typicalFor(layer, preset).burn);
               })
             .in(Section::Physics)
             .when(isBallistic),
         field("drag", &Layer::drag, kind::Number{drags, Unit::PerMetre, 3, {0, 0.1}},
               QT_TRANSLATE_NOOP("Field", "Drag"),
               QT_TRANSLATE_NOOP("Field", "More drag makes stars stop harder and fall more slowly"),
               [](const Layer& layer, const Preset&) {
                   return std::min(0.09, (layer.shape.is<form::Cone>() ? 1.2 : 4) / *layer.diameter);
               })
             .in(Section::Physics)
             .when(isBallistic),
         field("gravity", &Layer::gravity, kind::Number{{0, 3}, Unit::Fraction, 0, {0, 2}},
               QT_TRANSLATE_NOOP("Field", "Gravity"),
               QT_TRANSLATE_NOOP("Field", "How much of the earth's pull the stars feel"))
             .in(Section::Physics)
             .when(isBallistic),
         field("inherit", &Layer::inherit, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Carry on"),
               QT_TRANSLATE_NOOP("Field", "The share of its parent star's velocity that a child keeps"))
             .in(Section::Physics)
             .when([](const Layer& layer) { return layer.depth > 0 && isBallistic(layer); })});
    addRecord(table, "emit", &Layer::emission, emissionFields());
}

} // namespace

const Fields<Layer>& layerFields()
{
    static const auto fields = [] {
        Fields<Layer> table{
            field("name", &Layer::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
                  QT_TRANSLATE_NOOP("Field", "What the list of layers calls it")),
            field("effect", &Layer::effect, kind::Count{{0, limits::effectsInCake}, {0, 4}},
                  QT_TRANSLATE_NOOP("Field", "Effect number"),
                  QT_TRANSLATE_NOOP("Field",
                                    "At 0 the layer is in every shot. Layers numbered 1, 2… take turns"))
                .in(Section::Cake)
                .when([](const Layer& layer) { return layer.inCake && layer.depth == 0; })};
        addShapeFields(table);
        addColorFields(table);
        addLookFields(table);
        addMotionFields(table);
        return table;
    }();
    return fields;
}

QString titleOf(const Layer& layer)
{
    return layer.name.isEmpty() ? fieldText(shapeTypes().withValue(layer.shape.form.index())->label)
                                : shownName(layer.name);
}

} // namespace kamuro
