#pragma once

#include "core/cuesheet/time_choice.h"
#include "core/store/kamuro_file.h"

/// The files that a show can be read from or written to, whatever their format.
namespace kamuro {

/// A file that is neither named nor written like one of Kamuro's own is taken for a cue sheet.
bool isCueSheet(const QString& path, const QString& text);
/// A picture or a model becomes a preset. A cue sheet's effects are built-in presets or descriptions. Errors
/// and warnings name the file.
Result<KamuroFile> readAnyFile(const QString& path, const TimeChoice& times = {});
/// By the ending: .kshow, .kpreset for the presets alone, .csv or .pdf.
Failure saveAnyFile(const QString& path, const Show& show, const QStringList& inputs = {});

} // namespace kamuro
