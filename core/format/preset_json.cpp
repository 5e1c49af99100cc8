#include "core/format/preset_json.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/format/json_fields.h"
#include "core/model/preset/morphs.h"
#include "core/model/show/names.h"
#include "core/schedule/extent.h"
#include "core/schedule/validate.h"
#include "core/shapes/spots.h"

namespace kamuro {

namespace {

void readMorphs(JsonRecord& record, Layer& layer)
{
    record.takeList(QStringLiteral("morphs"), limits::morphsInLayer, [&](JsonRecord& item) {
        Layer morph = morphAfter(layer.morphs.empty() ? layer : layer.morphs.back());
        readFields(item, morphFields(), morph);
        if (!item.failed())
            item.require(QStringLiteral("shape"), prepare(morph.shape));
        layer.morphs.push_back(std::move(morph));
    });
}

/// The whole shape, and each other value that differs from the figure before.
QJsonObject morphToJson(const Layer& morph, const Layer& before)
{
    const auto valueIn = [](const Field<Layer>& entry, const Layer& figure) {
        return entry.isAutomatic(figure) ? Value(Automatic{}) : entry.get(figure);
    };
    // Setting one field can change another, so this follows what a reader would have.
    Layer read = morphAfter(before);
    QJsonObject object;
    for (const Field<Layer>& entry : morphFields()) {
        if (!entry.exists(morph))
            continue;
        const Value value = valueIn(entry, morph);
        if (value != valueIn(entry, read) || entry.key.startsWith(u"shape.") ||
            entry.section == Section::Morph) {
            putEvenIfEmpty(object, entry, value);
            entry.set(read, value);
        }
    }
    return object;
}

void readLayers(JsonRecord& record, const QString& key, std::vector<Layer>& layers, int& count)
{
    record.takeList(key, limits::layersInPreset, [&](JsonRecord& item) {
        // Layers within layers could fill the memory before the whole preset is checked.
        ++count;
        if (count > limits::layersInPreset)
            item.fail({}, Tr::tr("there are more layers than the limit of %1").arg(limits::layersInPreset));
        Layer& layer = layers.emplace_back();
        readFields(item, layerFields(), layer);
        readMorphs(item, layer);
        readLayers(item, QStringLiteral("children"), layer.children, count);
    });
}

QJsonArray layersToJson(const std::vector<Layer>& layers)
{
    QJsonArray list;
    for (const Layer& layer : layers) {
        QJsonObject object = writeFields(layerFields(), layer);
        QJsonArray morphs;
        for (const Layer* before = &layer; const Layer& morph : layer.morphs) {
            morphs.append(morphToJson(morph, *before));
            before = &morph;
        }
        if (!morphs.isEmpty())
            object.insert(u"morphs", morphs);
        if (!layer.children.empty())
            object.insert(u"children", layersToJson(layer.children));
        list.append(object);
    }
    return list;
}

} // namespace

QList<PresetRef> readPresets(JsonRecord& file, const Progress& progress)
{
    QList<PresetRef> presets;
    NameChecker names(NameChecker::Of::Preset);
    PresetTotals totals;
    const auto count = static_cast<double>(file.take(QStringLiteral("presets")).toArray().size());
    file.takeList(QStringLiteral("presets"), limits::cues, [&](JsonRecord& record) {
        Preset preset;
        readFields(record, presetFields(), preset);
        int layers = 0;
        readLayers(record, QStringLiteral("layers"), preset.layers, layers);
        record.require(QStringLiteral("name"), names.add(preset.name));
        if (record.failed())
            return;
        const auto done = static_cast<double>(presets.size());
        const Result<PresetRef> checked =
            checkedPreset(preset, progress.part(done / count, (done + 1) / count));
        if (const Result<> result = checked ? totals.add(**checked) : checked.error(); !result)
            record.fail({}, result.error().message);
        else
            presets.append(*checked);
    });
    return presets;
}

QJsonArray presetsToJson(const QList<PresetRef>& presets)
{
    QJsonArray list;
    for (const PresetRef& preset : presets) {
        QJsonObject object = writeFields<Preset>(presetFields(), *preset);
        object.insert(u"layers", layersToJson(preset->layers));
        list.append(object);
    }
    return list;
}

} // namespace kamuro
