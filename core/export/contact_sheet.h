#pragma once

#include "core/base/progress.h"
#include "core/format/pack.h"
#include "core/model/preset/preset.h"

#include <QImage>

namespace kamuro {

/// The first few dozen presets as thumbnails with their names. It is incomplete after a cancel.
QImage drawContactSheet(const QList<PresetRef>& presets, const Progress& progress);
/// As a Pack holds it.
QString encodedContactSheet(const QImage& sheet);
/// Null if the pack has none that can be read.
QImage contactSheetOf(const Pack& pack);

} // namespace kamuro
