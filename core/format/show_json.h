#pragma once

#include "core/base/progress.h"
#include "core/format/json_record.h"
#include "core/model/show/show.h"

namespace kamuro {

/// Built-in presets that cues name are copied into the show, and missing seeds and a missing framing are
/// worked out. `version` is that of the file before it was migrated.
Show readShow(JsonRecord& file, int version, const Progress& progress);
QJsonObject showToJson(const Show& show);

} // namespace kamuro
