#pragma once

#include "core/base/result.h"

#include <QDir>

/// The pages of the manual that are made from the program itself.
namespace kamuro::manual {

/// gallery.md, and a sheet of pictures for each category of the built-in presets.
Result<> writeGallery(const QDir& docs);
/// fields.md, from the field tables.
Result<> writeFields(const QDir& docs);
/// kamuro.schema.json, from the same.
Result<> writeSchema(const QDir& docs);
/// The screenshots, the README's still and animation, and the desktop's icon.
Result<> writePictures(const QDir& docs);

} // namespace kamuro::manual
