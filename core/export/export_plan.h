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
    QSize size{1920, 1080}; ///< Of a sheet, that of one cell.
    FrameTimes times;       ///< A still is at `from`.

    bool transparent = false;
    QSize grid{1, 1};   ///< The columns and rows of a sheet.
    Vec3 pivot;         ///< The place that a sheet's cells are anchored by, and a preset's points.
    QStringList inputs; ///< The files that the show is made from, which nothing may replace.
    /// The frames of an earlier sequence that come after the last new one are removed.
    bool replacesSequence = false;
    double shutter = 0;  ///< Above 0, a still is a photograph of this many seconds up to its time.
    bool isSolo = false; ///< Its show is one preset alone.
    /// The times were not asked for. A sheet then spans only its light, and a loop takes the steady part of
    /// its preset.
    bool timesAreFree = false;
    bool allowsMissing = false; ///< It goes ahead without a song or a photo that cannot be read.
    bool loops = false;         ///< The first frames dissolve out of those that follow the last.

    RenderQuality quality;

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
/// Why the plan cannot be carried out, as far as that is known beforehand.
Result<> checkPlan(const ExportPlan& plan);
/// Why a song or a photo that would be in the result cannot be. `photoTrouble` is what checkPhoto() has said
/// of the show's photo.
QStringList missingFrom(const ExportPlan& plan, const QString& photoProblem);
/// What the result will have that was not asked for; what it will lack too.
QStringList remarksOn(const ExportPlan& plan, const QString& photoProblem);

/// Draws each frame of the plan and hands it to `take`, with a way to hear of a cancel. It stops at a
/// failure.
Result<> forEachFrame(const ExportPlan& plan, const Progress& progress,
                      const std::function<Result<>(int frame, const QImage&, const Progress&)>& take);

} // namespace kamuro
