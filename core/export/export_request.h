#pragma once

#include "core/export/export_plan.h"

namespace kamuro {

/// Prepares a show of one preset for export. Without the lift it has no rising tail; with the lift its
/// framing includes the ground.
Show soloExport(const Show& solo, bool withLift, bool withSmoke);
/// The break of a solo show's shell, or else the ground under the middle of the framing.
Vec3 pivotOf(const Show& show);

constexpr double usualExportRate = 60;

/// What someone has asked for, in the dialog or on the command line. What is left out gets its usual value.
struct ExportRequest {
    Format format = Format::Mp4;
    QSize size; ///< In pixels; for a sprite sheet, the size of one cell.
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
    double megabytes = 0;
};

/// The plan for the show of `sound`, without its path; or why that cannot be exported.
Result<ExportPlan> planExport(SoundSetup sound, const ExportRequest& request);

} // namespace kamuro
