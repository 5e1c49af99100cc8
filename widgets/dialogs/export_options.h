#pragma once

#include "core/export/export_plan.h"
#include "core/model/show/show.h"

namespace kamuro {

/// What the export dialog asks for; exportFields() explains each field.
struct ExportOptions {
    enum class Subject : std::uint8_t { Show, Range, Preset, Presets };
    /// The shorter side of the picture, in pixels.
    enum class Size : std::uint16_t {
        Custom = 0,
        Small = 360,
        Hd = 720,
        FullHd = 1080,
        Qhd = 1440,
        Uhd = 2160
    };
    enum class Backing : std::uint8_t { Scene, Black, Transparent };

    Subject subject = Subject::Show;
    double from = 0;
    double to = 0;
    Format format = Format::Mp4;
    Size size = Size::FullHd;
    int width = 1920;
    int height = 1080;
    double rate = 30;
    Backing backing = Backing::Scene;
    std::optional<Backing> chosenBacking; ///< Restored for each format that supports it.
    int cell = 256;
    int columns = 8;
    int rows = 8;
    bool lift = false;
    bool smoke = false;
    int seed = 1;
    bool loops = false;
    bool keepsGlow = true;
    bool keepsSmoke = true;
    double megabytes = 0;
    QString view; ///< The named view that films it; empty for the show's camera.
    QString set;  ///< The set that is chosen for it; empty for those that the show fires.
    // Of a photograph.
    double moment = 0;
    double shutter = 0;

    bool isOfPresets() const { return subject == Subject::Preset || subject == Subject::Presets; }
    ExportLayout layout() const { return exportFormat(format).layout; }
};

const Fields<ExportOptions>& exportFields();
/// The fields for a photograph of a show that lasts `seconds`.
Fields<ExportOptions> photographFields(double seconds);
/// The open show, or the preset alone.
Show subjectOf(const ExportOptions& options, const Show& open, const PresetRef& preset);
/// The plan without its path. A still is taken at `moment`; without one, a preset's best moment is used.
Result<ExportPlan> planFor(const ExportOptions& options, const Show& open, SoundSetup sound,
                           std::optional<double> moment, const PresetRef& preset);

} // namespace kamuro
