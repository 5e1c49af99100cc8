#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/format/pack.h"
#include "core/model/preset/morphs.h"
#include "core/model/show/show.h"
#include "docs/generator/pages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kamuro::manual {
namespace {

QJsonObject typed(const char* type, QJsonObject more = {})
{
    more.insert(u"type", type);
    return more;
}

QJsonObject bounded(const char* type, Range range)
{
    return typed(type, {{"minimum", range.min}, {"maximum", range.max}});
}

QJsonObject listSchema(const QJsonObject& item, int most)
{
    return typed("array", {{"items", item}, {"maxItems", most}});
}

QJsonObject recordSchema(const QJsonObject& properties, const QJsonArray& required = {})
{
    QJsonObject record = typed("object", {{"properties", properties}, {"additionalProperties", false}});
    if (!required.isEmpty())
        record.insert(u"required", required);
    return record;
}

QJsonObject reference(const QString& name)
{
    return {{"$ref", "#/$defs/" + name}};
}

QJsonObject either(const QJsonObject& first, const QJsonObject& second)
{
    return {{"anyOf", QJsonArray{first, second}}};
}

QJsonObject curvesSchema()
{
    const QJsonObject point = typed(
        "array", {{"items", bounded("number", {0, highestCurveValue})}, {"minItems", 2}, {"maxItems", 2}});
    QJsonObject curves;
    for (const LifeCurveRole& role : lifeCurveRoles())
        curves.insert(QLatin1String(role.key), listSchema(point, limits::pointsInCurve));
    return recordSchema(curves);
}

QJsonObject schemaOf(const Kind& sort)
{
    const QJsonObject text = typed("string");
    return std::visit(
        Visitor{
            [](const kind::Number& number) { return bounded("number", number.range); },
            [](const kind::Count& count) { return bounded("integer", count.range); },
            [](const kind::Toggle&) { return typed("boolean"); },
            [](const kind::Text& line) { return typed("string", {{"maxLength", line.maxLength}}); },
            [&](const kind::Path&) { return QJsonObject(text); },
            [](const kind::Color&) { return reference("color"); },
            [](const kind::Colors&) { return listSchema(reference("color"), limits::colorsInList); },
            [](const kind::Changes&) {
                return listSchema(
                    recordSchema({{"at", bounded("number", {0, 1})}, {"color", reference("color")}},
                                 {"at", "color"}),
                    limits::colorsInList);
            },
            [&](const kind::Lines&) {
                return listSchema(
                    QJsonObject{
                        {"anyOf",
                         QJsonArray{
                             recordSchema({{"points", text}, {"color", reference("color")}}, {"points"}),
                             recordSchema({{"points3d", text}, {"color", reference("color")}}, {"points3d"}),
                             recordSchema({{"dots", text}, {"colors", text}}, {"dots"})}}},
                    limits::pointsInShape);
            },
            [](const kind::Curves&) { return curvesSchema(); },
            [](const kind::KeyList& keys) {
                const QJsonArray parts{bounded("number", {0, limits::keySeconds}),
                                       bounded("number", keys.value.range)};
                return listSchema(typed("array", {{"prefixItems", parts}, {"minItems", 2}, {"maxItems", 2}}),
                                  limits::keysInCurve);
            },
            [](const kind::Letters&) {
                return typed("object", {{"additionalProperties", typed("number")},
                                        {"propertyNames", QJsonObject{{"maxLength", 1}}}});
            },
            [](const kind::Place& place) {
                return typed("array", {{"items", bounded("number", {-place.farthest, place.farthest})},
                                       {"minItems", 3},
                                       {"maxItems", 3}});
            },
            [](const kind::TimeList&) {
                return listSchema(bounded("number", {0, limits::showSeconds}), limits::beats);
            },
            [](const kind::TubeList&) {
                return listSchema(recordSchema({{"time", bounded("number", {0, limits::cakeSeconds})},
                                                {"angle", bounded("number", {-limits::steepestAngle,
                                                                             limits::steepestAngle})},
                                                {"effect", bounded("integer", {1, limits::effectsInCake})}}),
                                  limits::tubesInCake);
            },
            [](const kind::Choice& choice) {
                QJsonArray keys;
                for (const kind::Choice::Option& option : choice.options)
                    keys.append(option.key);
                return QJsonObject{{"enum", keys}};
            }},
        sort);
}

/// A key with a dot in it makes a record, for which its type alone may stand.
QJsonObject propertiesOf(const QList<FieldSpec>& fields)
{
    QJsonObject properties;
    QMap<QString, QList<FieldSpec>> records;
    for (FieldSpec field : fields) {
        if (const QString head = field.key.section(u'.', 0, 0); head != field.key) {
            field.key = field.key.section(u'.', 1);
            records[head].append(field);
            continue;
        }
        QJsonObject schema = field.canBeAutomatic ? either(schemaOf(field.kind), reference("automatic"))
                                                  : schemaOf(field.kind);
        schema.insert(u"description", field.tooltip);
        properties.insert(field.key, schema);
    }
    for (const auto& [head, inner] : records.asKeyValueRange()) {
        const QJsonObject own = propertiesOf(inner);
        properties.insert(head, own.contains(u"type") ? either(recordSchema(own), own[u"type"].toObject())
                                                      : recordSchema(own));
    }
    return properties;
}

template <class Owner>
QJsonObject propertiesOf(const Fields<Owner>& table, const QJsonObject& more = {}, const Owner& owner = {})
{
    QList<FieldSpec> fields;
    std::ranges::copy_if(table, std::back_inserter(fields),
                         [&](const Field<Owner>& entry) { return entry.exists(owner); });
    QJsonObject properties = propertiesOf(fields);
    for (const QString& key : more.keys())
        properties.insert(key, more[key]);
    return properties;
}

QJsonObject shapeSchema()
{
    QJsonArray forms{schemaOf(shapeTypes())};
    for (std::size_t type = 0; type < shapeTypes().options.size(); ++type) {
        const QJsonObject own{{"type", QJsonObject{{"const", shapeTypes().withValue(type)->key}}}};
        forms.append(recordSchema(propertiesOf(shapeFields(), own, {alternativeAt<Form>(type)}),
                                  type == 0 ? QJsonArray() : QJsonArray{"type"}));
    }
    return {{"anyOf", forms}};
}

QJsonObject cueSchema(const Fields<Cue>& fields)
{
    const QJsonObject marker = bounded("integer", {0, limits::markers - 1});
    return either(
        recordSchema(propertiesOf<Cue>(
                         fields,
                         {{"preset", typed("string")}, {"position", typed("string")}, {"marker", marker}},
                         Shot()),
                     {"preset"}),
        recordSchema(
            propertiesOf<Cue>(
                fields,
                {{"pattern", typed("string")},
                 {"ownBeats",
                  listSchema(typed("array", {{"items", typed("number")}, {"minItems", 2}, {"maxItems", 2}}),
                             limits::cues + 2)},
                 {"destinations", typed("object", {{"additionalProperties", typed("string")}})},
                 {"marker", marker}},
                Block()),
            {"pattern"}));
}

} // namespace

Result<> writeSchema(const QDir& docs)
{
    const QJsonObject layers = listSchema(reference("layer"), limits::layersInPreset);
    const auto file = [](const char* format, QJsonObject properties) {
        properties.insert(u"format", QJsonObject{{"const", format}});
        properties.insert(u"$schema", typed("string"));
        properties.insert(u"version", QJsonObject{{"enum", QJsonArray{1, 2, 3}}});
        properties.insert(u"presets", listSchema(reference("preset"), limits::cues));
        return recordSchema(properties, {"format"});
    };
    const QJsonObject parts{
        {"automatic", QJsonObject{{"enum", QJsonArray{"auto", QJsonValue()}}}},
        {"color", typed("string", {{"pattern", "^(#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|[a-zA-Z]+)$"}})},
        {"shape", shapeSchema()},
        {"layer", recordSchema(propertiesOf(
                      layerFields(), {{"shape", reference("shape")},
                                      {"children", layers},
                                      {"morphs", listSchema(reference("morph"), limits::morphsInLayer)}}))},
        {"morph",
         recordSchema(propertiesOf(morphFields(), {{"shape", either(reference("shape"), typed("object"))}},
                                   morphAfter({})))},
        {"preset", recordSchema(propertiesOf(presetFields(), {{"layers", layers}}), {"name", "layers"})},
        {"cue", cueSchema(cueFields())},
        {"patterns",
         listSchema(
             recordSchema(propertiesOf(patternFields(),
                                       {{"cues", listSchema(cueSchema(patternCueFields()), limits::cues)}}),
                          {"name", "cues"}),
             limits::patterns)},
        {"positions",
         listSchema(recordSchema(propertiesOf(positionFields(), {{"structure", typed("string")}}), {"name"}),
                    limits::cues)},
        {"aliases",
         listSchema(recordSchema({{"name", typed("string")}, {"position", typed("string")}}, {"name"}),
                    limits::cues)},
        {"patternFile", file("kamuro-patterns", {{"positions", reference("positions")},
                                                 {"aliases", reference("aliases")},
                                                 {"patterns", reference("patterns")}})},
        {"song", recordSchema(propertiesOf(songFields()))},
        {"presetFile", file("kamuro-presets", {{"pack", recordSchema(propertiesOf(packFields()))}})},
        {"showFile",
         file(
             "kamuro-show",
             propertiesOf(
                 settingsFields(),
                 {{"positions", reference("positions")},
                  {"aliases", reference("aliases")},
                  {"patterns", reference("patterns")},
                  {"sets", listSchema(recordSchema(propertiesOf(setFields()), {"name"}), limits::sets)},
                  {"titles", listSchema(recordSchema(propertiesOf(titleFields())), limits::titles)},
                  {"prices", listSchema(recordSchema(propertiesOf(priceFields())), limits::prices)},
                  {"groups", listSchema(recordSchema(propertiesOf(groupFields()), {"name"}), limits::groups)},
                  {"structures",
                   listSchema(recordSchema(propertiesOf(structureFields()), {"name"}), limits::structures)},
                  {"camera", recordSchema(propertiesOf(
                                 cameraFields(),
                                 {{"keys", listSchema(recordSchema(propertiesOf(cameraKeyFields())),
                                                      limits::cameraKeys)},
                                  {"views", listSchema(recordSchema(propertiesOf(viewFields()), {"name"}),
                                                       limits::views)}}))},
                  {"markers", listSchema(recordSchema(propertiesOf(markerFields())), limits::markers)},
                  {"music", either(reference("song"), listSchema(reference("song"), limits::songs))},
                  {"cues", listSchema(reference("cue"), limits::cues)}}))}};
    const QJsonObject schema{
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "A Kamuro show, preset or pattern file, format version 1, 2 or 3"},
        {"oneOf", QJsonArray{reference("showFile"), reference("presetFile"), reference("patternFile")}},
        {"$defs", parts}};
    return writeFile(docs.filePath(QStringLiteral("kamuro.schema.json")), QJsonDocument(schema).toJson());
}

} // namespace kamuro::manual
