#pragma once

#include "core/base/progress.h"
#include "core/model/forms.h"

namespace kamuro {

/// By the ending of its name.
bool isModelFile(const QString& path);
/// Reads an OBJ, STL, PLY or glTF. It opens no other file than a glTF's own buffers beside it. Errors name
/// the file.
Result<form::Model> importModel(const QString& path, const Progress& progress = {});

} // namespace kamuro
