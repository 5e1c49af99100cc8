#pragma once

#include "core/cuesheet/import/time_choice.h"
#include "core/cuesheet/table/workbook.h"
#include "core/store/kamuro_file.h"

/// The files that a show can be read from or written to, whatever their format.
namespace kamuro {

/// The text of a file, or that of each sheet of a workbook. The first is the likeliest to hold cues. Errors
/// do not name the file.
Result<QList<NamedSheet>> readSheets(const QString& path, const Progress& progress = {});
/// A picture or a model becomes a preset. A cue sheet's effects are built-in presets or descriptions. Errors
/// and warnings name the file.
Result<KamuroFile> readAnyFile(const QString& path, const TimeChoice& times = {});
/// By the ending: .kshow, .kpreset for the presets alone, .csv or .pdf.
Result<> saveAnyFile(const QString& path, const Show& show, const QStringList& inputs = {},
                     const Pack& pack = {});

} // namespace kamuro
