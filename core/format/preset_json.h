#pragma once

#include "core/format/json_record.h"
#include "core/model/preset/preset.h"

#include "core/base/progress.h"
#include <QJsonArray>

namespace kamuro {

/// The list "presets" of a show or a preset file.
QList<PresetRef> readPresets(JsonRecord& file, const Progress& progress);
QJsonArray presetsToJson(const QList<PresetRef>& presets);

} // namespace kamuro
