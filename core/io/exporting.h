#pragma once

#include "core/io/export_plan.h"

namespace kamuro {

/// Carries out a plan. After a failure or a cancel there is no new file, and any old one is as it was.
Failure runExport(const ExportPlan& plan, const Proceed& proceed = always);

} // namespace kamuro
