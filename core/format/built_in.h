#pragma once

#include "core/model/show/show.h"

/// What ships inside the program, read from the data files in resources/.
namespace kamuro {

const QList<PresetRef>& builtInPresets();
/// The styles of figures. Each is kept as a preset whose one layer has its fire.
const QList<PresetRef>& builtInStyles();

/// The names of the example shows; the first is the demo.
QStringList exampleNames();
Show exampleShow(const QString& name);
Show demoShow();

} // namespace kamuro
