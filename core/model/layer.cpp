#include "core/model/layer.h"

#include "core/model/caliber.h"
#include "core/model/limits.h"
#include "core/model/preset.h"

#include <algorithm>

namespace kamuro {
namespace {

void addShapeFields(Fields<Layer>& table)
{
    addRecord(table, "shape", &Layer::shape, shapeFields());
    table.insert(
        table.end(),
        {field("diameter", &Layer::diameter, kind::Number{{0.1, 1000}, Unit::Metres, 1, {5, 350}},
               QT_TRANSLATE_NOOP("Field", "Diameter"),
               QT_TRANSLATE_NOOP("Field", "The larger of the shape's width and height at bloom time"),
               [](const Layer&, const Preset& preset) { return typicalShell(preset.caliber).diameter; })
             .in(Section::Shape),
         field("stars", &Layer::stars, kind::Count{{1, limits::starsInLayer}, {1, 600}},
               QT_TRANSLATE_NOOP("Field", "Stars"),
               QT_TRANSLATE_NOOP("Field", "How many stars the layer has"),
               [](const Layer& layer, const Preset& preset) {
                   // An outline needs fewer stars than a surface, but more where it winds.
                   const double share = layer.shape.is<form::Rose>() || layer.shape.is<form::DoubleRing>()
                                            ? 0.6
                                        : layer.shape.isFigure() ? 0.36
                                                                 : 1;
                   return std::max(24, 4 * qRound(typicalShell(preset.caliber).stars * share / 4));
               })
             .in(Section::Shape),
         field("scatter", &Layer::scatter, kind::Number{{0, 1}, Unit::Share, 0, {0, 1}},
               QT_TRANSLATE_NOOP("Field", "Scatter"),
               QT_TRANSLATE_NOOP("Field", "How far stars stray from their aim, as a share of their speed"),
               [](const Layer& layer, const Preset&) { return layer.shape.isFigure() ? 0.0 : 0.09; })
             .in(Section::Shape)});
}

void addLookFields(Fields<Layer>& table)
{
    table.insert(
        table.end(),
        {field("color", &Layer::color, kind::Color{}, QT_TRANSLATE_NOOP("Field", "Colour"),
               QT_TRANSLATE_NOOP("Field", "The colour in which the stars light"))
             .in(Section::Stars),
         field("changes", &Layer::changes, kind::Changes{}, QT_TRANSLATE_NOOP("Field", "Over life"),
               QT_TRANSLATE_NOOP("Field", "The colours that the stars change to as they burn"))
             .in(Section::Stars),
         field("blend", &Layer::blend, kind::Number{{0.01, 1}, Unit::Share, 0, {0.01, 1}},
               QT_TRANSLATE_NOOP("Field", "Blend"),
               QT_TRANSLATE_NOOP("Field", "The share of the burn time that a change of colour takes"))
             .in(Section::Stars)
             .when([](const Layer& layer) { return !layer.changes.isEmpty(); }),
         field("burn", &Layer::burn, kind::Number{{0.02, 30}, Unit::Seconds, 2, {0.3, 8}},
               QT_TRANSLATE_NOOP("Field", "Burn time"), QT_TRANSLATE_NOOP("Field", "How long a star burns"),
               [](const Layer&, const Preset& preset) { return typicalShell(preset.caliber).burn; })
             .in(Section::Stars),
         field("burnSpread", &Layer::burnSpread, kind::Number{{0, 0.9}, Unit::Share, 0, {0, 0.9}},
               QT_TRANSLATE_NOOP("Field", "Burn spread"),
               QT_TRANSLATE_NOOP("Field", "The most by which a star burns longer or shorter than the others"))
             .under(Section::Stars),
         field("size", &Layer::size, kind::Number{{0.2, 20}, Unit::Metres, 1, {0.5, 6}},
               QT_TRANSLATE_NOOP("Field", "Star size"),
               QT_TRANSLATE_NOOP("Field", "How wide a star's light looks"),
               [](const Layer&, const Preset& preset) { return typicalShell(preset.caliber).starSize; })
             .in(Section::Stars),
         field("brightness", &Layer::brightness, kind::Number{{0, 10}, Unit::Share, 0, {0, 3}},
               QT_TRANSLATE_NOOP("Field", "Brightness"),
               QT_TRANSLATE_NOOP("Field", "How bright the stars are; at 0 only their sparks show"))
             .in(Section::Stars)});
    addRecord(table, "sparks", &Layer::sparks,
              sparkFields(QT_TRANSLATE_NOOP("Field", "Spark trail"),
                          QT_TRANSLATE_NOOP("Field", "The sparks that each star leaves behind"),
                          Section::Stars));
}

void addMotionFields(Fields<Layer>& table)
{
    table.insert(table.end(),
                 {field("bloom", &Layer::bloom, kind::Number{{0.01, 6}, Unit::Seconds, 2, {0.2, 4}},
                        QT_TRANSLATE_NOOP("Field", "Bloom time"),
                        QT_TRANSLATE_NOOP("Field", "When, after the break, the shape has its full diameter"),
                        [](const Layer& layer, const Preset& preset) {
                            return 0.7 * std::min(*layer.burn, 1.2 * typicalShell(preset.caliber).burn);
                        })
                      .in(Section::Physics),
                  field("drag", &Layer::drag, kind::Number{{0, 2}, Unit::PerMetre, 3, {0, 0.1}},
                        QT_TRANSLATE_NOOP("Field", "Drag"),
                        QT_TRANSLATE_NOOP("Field", "More drag makes stars stop harder and fall more slowly"),
                        [](const Layer& layer, const Preset&) { return std::min(0.09, 4 / *layer.diameter); })
                      .in(Section::Physics),
                  field("gravity", &Layer::gravity, kind::Number{{0, 3}, Unit::Share, 0, {0, 2}},
                        QT_TRANSLATE_NOOP("Field", "Gravity"),
                        QT_TRANSLATE_NOOP("Field", "How much of the earth's pull the stars feel"))
                      .in(Section::Physics)});
}

} // namespace

const Fields<Layer>& layerFields()
{
    static const auto fields = [] {
        Fields<Layer> table{field("name", &Layer::name, kind::Text{limits::nameLength},
                                  QT_TRANSLATE_NOOP("Field", "Name"),
                                  QT_TRANSLATE_NOOP("Field", "What the list of layers calls it"))};
        addShapeFields(table);
        addLookFields(table);
        addMotionFields(table);
        return table;
    }();
    return fields;
}

QString titleOf(const Layer& layer)
{
    return layer.name.isEmpty() ? fieldText(shapeTypes().options.at(layer.shape.form.index()).label)
                                : layer.name;
}

} // namespace kamuro
