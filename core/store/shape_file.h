#pragma once

#include "core/base/progress.h"
#include "core/format/kamuro_text.h"
#include "core/model/preset/preset.h"

namespace kamuro {

/// A shell that shows a picture or a model, named after its file.
Preset shellShowing(const Form& figure, const QString& path);
/// The same, read from the file. Errors and warnings name the file.
Result<KamuroFile> readShapeFile(const QString& path, const Progress& progress = {});

} // namespace kamuro
