#pragma once

#include "core/format/kamuro_text.h"

namespace kamuro {

/// Reads and saves shows and presets, with the paths of their media.

/// The paths of the show's songs, photo and mask, where it has them.
QList<QString*> mediaOf(Show& show);
QStringList mediaPaths(Show show);

/// Errors and warnings name the file. The paths of media are made absolute.
Result<KamuroFile> readKamuroFile(const QString& path, const Progress& progress = {});
/// The same for a file whose text has been read already.
Result<KamuroFile> kamuroFileOf(const QString& path, const QString& text, const Progress& progress = {});

/// These refuse to write what would be too large to open, and to replace any of `inputs` or of the show's
/// media.
Result<> saveShow(const QString& path, Show show, const QStringList& inputs = {});
Result<> savePatterns(const QString& path, const Show& show, const QStringList& inputs = {});
Result<> savePresets(const QString& path, const QList<PresetRef>& presets, const QStringList& inputs = {},
                     const Pack& pack = {});

} // namespace kamuro
