#include "core/io/preset_json.h"

#include "core/io/json_fields.h"
#include "core/model/limits.h"
#include "core/model/names.h"
#include "core/model/tr.h"
#include "core/sim/extent.h"

namespace kamuro {

QList<PresetRef> readPresets(JsonRecord& file)
{
    QList<PresetRef> presets;
    QSet<QString> names;
    file.takeList(QStringLiteral("presets"), limits::cues, [&](JsonRecord& record) {
        Preset preset;
        readFields(record, presetFields(), preset);
        record.takeList(QStringLiteral("layers"), limits::layersInPreset, [&](JsonRecord& item) {
            readFields(item, layerFields(), preset.layers.emplace_back());
        });
        presets.append(share(preset));
        if (const Failure failure = checkPreset(*presets.last()))
            record.fail({}, failure->message);
        if (names.contains(nameKey(preset.name)))
            record.fail(QStringLiteral("name"), Tr::tr("there are two presets named “%1”").arg(preset.name));
        names.insert(nameKey(preset.name));
    });
    return presets;
}

QJsonArray presetsToJson(const QList<PresetRef>& presets)
{
    QJsonArray list;
    for (const PresetRef& preset : presets) {
        QJsonArray layers;
        for (const Layer& layer : preset->layers)
            layers.append(writeFields(layerFields(), layer));
        QJsonObject object = writeFields(presetFields(), *preset);
        object.insert(u"layers", layers);
        list.append(object);
    }
    return list;
}

} // namespace kamuro
