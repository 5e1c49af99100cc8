#include "core/format/migrations.h"

#include "core/format/json_lists.h"
#include "core/model/preset/caliber.h"
#include "core/model/show/names.h"
#include <QJsonArray>
#include <algorithm>
#include <array>

namespace kamuro {
namespace {

/// Changes each object of the list at a key.
void editEach(QJsonObject& owner, QStringView key, const std::function<void(QJsonObject&)>& edit)
{
    if (!owner.value(key).isArray())
        return;
    QJsonArray list = owner.take(key).toArray();
    for (QJsonValueRef item : list) {
        if (!item.isObject())
            continue;
        QJsonObject object = item.toObject();
        edit(object);
        item = object;
    }
    owner.insert(key, list);
}

/// The automatic number of stars of a top layer in version 1, for the shapes where that has changed.
std::optional<int> starsInVersion1(const QJsonObject& shape, double caliber)
{
    const QString type = nameKey(shape[u"type"].toString());
    if (type == u"text") {
        const auto letters = static_cast<int>(shape[u"text"].toString(QStringLiteral("Love")).size());
        return std::clamp(std::min(letters, 1000) * (shape[u"filled"].toBool() ? 110 : 70), 80, 20'000);
    }
    if (type == u"picture")
        return 400;
    if (type == u"formula" || type == u"drawing")
        return std::max(60, 4 * qRound(typicalShell(caliber).stars * 0.16));
    return {};
}

/// The automatic size of the stars of a filled picture in version 1.
double sizeInVersion1(const QJsonObject& layer, const Outline& outline, double caliber)
{
    const TypicalShell typical = typicalShell(caliber);
    const double diameter = layer[u"diameter"].toDouble(typical.diameter);
    return std::clamp(0.8 * lengthOf(outline) * diameter / std::max(1.0, layer[u"stars"].toDouble()),
                      0.4 * typical.starSize, typical.starSize);
}

/// Version 1 fills an open line of a picture too. Version 2 fills only closed ones.
QJsonArray closedLines(const Outline& outline)
{
    QJsonArray lines;
    for (Contour contour : outline) {
        if (contour.points.size() > 2 && !contour.closed())
            contour.points.push_back(Vec3(contour.points.front()));
        lines.append(kamuro::toJson(contour));
    }
    return lines;
}

bool isAutomaticIn(const QJsonObject& layer, QStringView key)
{
    const QJsonValue value = layer[key];
    return value.isUndefined() || value.isNull() || value.toString() == u"auto";
}

/// Keeps a layer's look from version 1. By default, version 2 holds figures still, fits texts, and gives a
/// figure as many stars as it needs.
void keepLayerOfVersion1(QJsonObject& layer, double caliber, bool isTop)
{
    const QJsonValue written = layer.value(u"shape");
    QJsonObject shape = written.isString() ? QJsonObject{{"type", written}} : written.toObject();
    if (const std::optional<int> count = starsInVersion1(shape, caliber);
        count && isTop && isAutomaticIn(layer, u"stars"))
        layer.insert(u"stars", *count);
    if (nameKey(shape.value(u"type").toString()) == u"picture" && shape.value(u"filled").toBool()) {
        if (const Result<Value> outline = kamuro::fromJson(kind::Lines(), shape.value(u"outline"));
            outline && sizeOf(std::get<Outline>(*outline)) > 0) {
            if (isTop && isAutomaticIn(layer, u"size"))
                layer.insert(u"size", sizeInVersion1(layer, std::get<Outline>(*outline), caliber));
            shape.insert(u"outline", closedLines(std::get<Outline>(*outline)));
            layer.insert(u"shape", shape);
        }
    }
    if (nameKey(shape.value(u"type").toString()) == u"text" && !shape.contains(u"fit")) {
        shape.insert(u"fit", false);
        layer.insert(u"shape", shape);
    }
    if (!layer.contains(u"hold"))
        layer.insert(u"hold", 0);
    editEach(layer, u"children", [&](QJsonObject& child) { keepLayerOfVersion1(child, caliber, false); });
}

void toVersion2(QJsonObject& file)
{
    editEach(file, u"presets", [](QJsonObject& preset) {
        const double caliber = std::clamp(preset.value(u"caliber").toDouble(100), calibers.min, calibers.max);
        editEach(preset, u"layers", [&](QJsonObject& layer) { keepLayerOfVersion1(layer, caliber, true); });
    });
}

/// Version 2 let a shot have the keys of a block, and a block those of a shot, to no effect.
void dropIdleKeys(QJsonObject& cue)
{
    const QStringList ofShots{"angle",         "pitch",   "height", "liftTime",    "delay",
                              "keepsIgnition", "address", "text",   "angleGuessed"};
    const QStringList ofBlocks{"mirrored", "shift", "stretch"};
    for (const QString& key : cue.value(u"pattern").toString().isEmpty() ? ofBlocks : ofShots)
        cue.remove(key);
}

/// Earlier versions saved the default framing as if the user had set it.
void letUsualFramingFollow(QJsonObject& file)
{
    QJsonObject frame = file.value(u"frame").toObject();
    if (frame != QJsonObject{{"x", 0}, {"y", 140}, {"width", 560}, {"height", 315}})
        return;
    frame.insert(u"follows", true);
    file.insert(u"frame", frame);
}

/// Turns the fire off for a figure that has sparks, so that it keeps its look. Others get the default fire.
void keepOwnSparks(QJsonObject& layer)
{
    const auto isShown = [&](QStringView key) {
        const QJsonValue sparks = layer.value(key);
        return nameKey((sparks.isString() ? sparks : sparks[u"type"]).toString(QStringLiteral("none"))) !=
               u"none";
    };
    const QJsonValue shape = layer.value(u"shape");
    const QString type =
        nameKey((shape.isString() ? shape : shape[u"type"]).toString(QStringLiteral("sphere")));
    if (type != u"sphere" && type != u"cone" && (isShown(u"sparks") || isShown(u"laterSparks")) &&
        !layer.contains(u"fire"))
        layer.insert(u"fire",
                     QJsonObject{{"dust", 0}, {"flames", 0}, {"grains", 0}, {"embers", 0}, {"glow", 0}});
}

/// The destinations of blocks depend on the whole site, so withBlocksOfVersion2() adds them after reading.
void toVersion3(QJsonObject& file)
{
    letUsualFramingFollow(file);
    editEach(file, u"presets", [](QJsonObject& preset) { editEach(preset, u"layers", keepOwnSparks); });
    editEach(file, u"cues", dropIdleKeys);
    editEach(file, u"patterns", [](QJsonObject& pattern) { editEach(pattern, u"cues", dropIdleKeys); });
}

/// The first step converts version 1 to version 2.
constexpr std::array migrationSteps{toVersion2, toVersion3};

} // namespace

int formatVersion()
{
    return static_cast<int>(migrationSteps.size()) + 1;
}

QJsonObject migrated(QJsonObject file, int version)
{
    for (; version >= 1 && version < formatVersion(); ++version)
        migrationSteps.at(version - 1)(file);
    return file;
}

} // namespace kamuro
