#pragma once

#include "core/export/export_plan.h"

namespace kamuro {

/// A solo show for an export: without its lift it has no rising tail, and with it the ground is in the frame.
Show soloExport(const Show& solo, bool withLift, bool withSmoke);
/// A solo show's break, or else the ground under the middle of the frame.
Vec3 pivotOf(const Show& show);

constexpr double usualExportRate = 60;

/// What someone has asked for, in the dialog or on the command line. What is left out gets its usual value.
struct ExportRequest {
    Format format = Format::Mp4;
    QSize size; ///< Of a sheet, that of one cell.
    QSize grid{1, 1};
    /// Seconds of the show. A still is at `from`.
    std::optional<double> from;
    std::optional<double> to;
    /// Without one, the cells of a sheet span the whole stretch.
    std::optional<double> rate;
    double shutter = 0;
    bool transparent = false;
    bool loops = false;
    bool isSolo = false;   ///< The show is one preset alone.
    bool withLift = false; ///< It starts when the first shell leaves the ground.
    RenderQuality quality;
};

/// The plan for the show of `sound`, without its path; or why that cannot be exported.
Result<ExportPlan> planExport(SoundSetup sound, const ExportRequest& request);

} // namespace kamuro
