#include "core/io/preset_json.h"

#include "core/io/json_fields.h"
#include "core/model/limits.h"
#include "core/model/names.h"
#include "core/model/tr.h"
#include "core/sim/extent.h"

namespace kamuro {

namespace {

void readLayers(JsonRecord& record, const QString& key, std::vector<Layer>& layers)
{
    record.takeList(key, limits::layersInPreset, [&](JsonRecord& item) {
        Layer& layer = layers.emplace_back();
        readFields(item, layerFields(), layer);
        readLayers(item, QStringLiteral("children"), layer.children);
    });
}

QJsonArray layersToJson(const std::vector<Layer>& layers)
{
    QJsonArray list;
    for (const Layer& layer : layers) {
        QJsonObject object = writeFields(layerFields(), layer);
        if (!layer.children.empty())
            object.insert(u"children", layersToJson(layer.children));
        list.append(object);
    }
    return list;
}

} // namespace

QList<PresetRef> readPresets(JsonRecord& file)
{
    QList<PresetRef> presets;
    QSet<QString> names;
    file.takeList(QStringLiteral("presets"), limits::cues, [&](JsonRecord& record) {
        Preset preset;
        readFields(record, presetFields(), preset);
        readLayers(record, QStringLiteral("layers"), preset.layers);
        if (names.contains(nameKey(preset.name)))
            record.fail(QStringLiteral("name"), Tr::tr("there are two presets named “%1”").arg(preset.name));
        names.insert(nameKey(preset.name));
        if (record.failed())
            return;
        if (const Result<PresetRef> checked = checkedPreset(preset))
            presets.append(*checked);
        else
            record.fail({}, checked.error().message);
    });
    return presets;
}

QJsonArray presetsToJson(const QList<PresetRef>& presets)
{
    QJsonArray list;
    for (const PresetRef& preset : presets) {
        QJsonObject object = writeFields(presetFields(), *preset);
        object.insert(u"layers", layersToJson(preset->layers));
        list.append(object);
    }
    return list;
}

} // namespace kamuro
