#pragma once

#include "core/export/export_formats.h"
#include "core/render/renderer.h"
#include "core/sound/mixer.h"

namespace kamuro {

/// Frame n is at from + n / rate, for every such time before `to`.
struct FrameTimes {
    double from = 0;
    double to = 0;
    double rate = 30;

    int count() const;
    double at(int frame) const { return from + frame / rate; }
};

/// What is to be exported, and where to.
struct ExportPlan {
    SoundSetup soundSetup;
    Format format = Format::Mp4;
    QString path;
    QSize size{1920, 1080}; ///< In pixels; for a sprite sheet, the size of one cell.
    FrameTimes times;       ///< A still is at `from`.

    bool transparent = false;
    QSize grid{1, 1};   ///< The columns and rows of a sheet.
    Vec3 pivot;         ///< The anchor of a sheet's cells, and the origin of a preset's USD points.
    QStringList inputs; ///< The files that the show is made from, which nothing may replace.
    /// The frames of an earlier sequence that come after the last new one are removed.
    bool replacesSequence = false;
    double shutter = 0;  ///< Above 0, a still is a photograph of this many seconds up to its time.
    bool isSolo = false; ///< Its show is one preset alone.
    /// The user gave no times. A sprite sheet is then trimmed to the time that has light, and a loop uses the
    /// part of its preset that burns steadily.
    bool timesAreAutomatic = false;
    bool allowsMissing = false; ///< It goes ahead without a song or a photo that cannot be read.
    bool loops = false;         ///< The frames after the last are crossfaded into the first ones.

    RenderQuality quality;
    double megabytes = 0; ///< Above 0, an MP4 is made a little smaller than this many million bytes.

    RenderSetup setup() const
    {
        return {.show = soundSetup.show,
                .size = size,
                .background = transparent ? Background::Transparent : Background::NightSky,
                .shutter = shutter,
                .quality = quality,
                .isLinear = formatInfo().isLinear};
    }
    const ExportFormat& formatInfo() const { return exportFormat(format); }
    ExportLayout layout() const { return formatInfo().layout; }
};

/// Refuses a stretch of a show that could not be drawn in full.
Result<> checkLoad(const Show& show, Range seconds);
Result<> checkFrameSize(QSize size);
/// Fails if the plan is known in advance to be impossible.
Result<> checkPlan(const ExportPlan& plan);
/// A message for each song or photo that the export needs but cannot read. `photoProblem` is the result of
/// checkPhoto() for the show's photo.
QStringList missingFrom(const ExportPlan& plan, const QString& photoProblem);
/// Warnings about how the result will differ from what was asked for.
QStringList remarksOn(const ExportPlan& plan, const QString& photoProblem);

/// Draws each frame of the plan and passes it to `take`, with a Progress to check for cancellation. It stops
/// at the first failure.
Result<> forEachFrame(const ExportPlan& plan, const Progress& progress,
                      const std::function<Result<>(int frame, const QImage&, const Progress&)>& take);

} // namespace kamuro
