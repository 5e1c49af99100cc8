#pragma once

#include "core/base/progress.h"
#include "core/model/preset.h"

namespace kamuro {

/// A picture or a model, by the ending of its name.
bool isFigureFile(const QString& path);
/// A shell that shows a picture or a model, named after its file.
Preset shellShowing(const Form& figure, const QString& path);
/// The same, read from the file. Errors name the file.
Result<PresetRef> readFigureFile(const QString& path, const Progress& progress = {});

} // namespace kamuro
