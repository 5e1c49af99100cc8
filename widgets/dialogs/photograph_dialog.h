#pragma once

#include "widgets/dialogs/export_options.h"

class QWidget;

namespace kamuro {

/// Lets someone choose a long exposure of the show or of a preset, and shows it as they do. It edits
/// `options` in place, and gives the plan without its path; nothing for Cancel.
std::optional<ExportPlan> askPhotograph(QWidget* parent, const Show& open, const PresetRef& preset,
                                        const QString& photoProblem, ExportOptions& options);

} // namespace kamuro
