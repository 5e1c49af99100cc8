#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/shapes/import/mesh.h"

namespace kamuro {

/// The result of importing a 3D model file.
struct ImportedModel {
    form::Model model;
    Mesh mesh; ///< Kept to rebuild the model in another orientation.
};

/// Reads an OBJ, STL, PLY, 3MF or glTF. It opens no other file than a glTF's own buffers beside it. Errors
/// name the file.
Result<ImportedModel> importModel(const QString& path, const Progress& progress = {});

} // namespace kamuro
