#pragma once

#include "core/export/export_plan.h"
#include "core/store/pending_files.h"

namespace kamuro {

/// A picture of floats is written as OpenEXR, and any other as PNG.
Result<> writePicture(const ExportPlan& plan, const QString& path, const QImage& picture,
                      const Progress& progress);

Result<> writeStill(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                    const Progress& progress);
/// `name` has a place for the number of the frame, such as %04d.
Result<> writeFrames(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                     const Progress& progress);

} // namespace kamuro
