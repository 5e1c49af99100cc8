#include "core/export/export_formats.h"

#include "core/export/picture_export.h"
#include "core/export/sound_export.h"
#include "core/export/sprite_sheet.h"
#include "core/export/usd_export.h"
#include "core/export/video_encodings.h"
#include "core/export/video_export.h"

namespace kamuro {
namespace {

QList<ExportFormat> videoFormats()
{
    return {
        {.id = Format::Mp4,
         .name = "MP4",
         .label = QT_TRANSLATE_NOOP("Field", "MP4 video, to share"),
         .ending = ".mp4",
         .hasSound = true,
         .sizeStep = 2,
         .encodings = mp4Encodings,
         .write = writeVideo},
        {.id = Format::WebM,
         .name = "WebM",
         .label = QT_TRANSLATE_NOOP("Field", "WebM video, for the web"),
         .ending = ".webm",
         .hasSound = true,
         .hasAlpha = true,
         .encodings = webMEncodings,
         .write = writeVideo},
        {.id = Format::ProRes,
         .name = "ProRes",
         .label = QT_TRANSLATE_NOOP("Field", "ProRes 4444, for compositing"),
         .ending = ".mov",
         .hasSound = true,
         .hasAlpha = true,
         .isDeep = true,
         .codec = "prores",
         .encodings = proResEncodings,
         .write = writeVideo},
        {.id = Format::Hap,
         .name = "HAP",
         .label = QT_TRANSLATE_NOOP("Field", "HAP, for VJ software"),
         .ending = ".mov",
         .hasSound = true,
         .hasAlpha = true,
         .sizeStep = 4,
         .codec = "hap",
         .encodings = hapEncodings,
         .write = writeVideo},
        {.id = Format::Gif,
         .name = "GIF",
         .label = QT_TRANSLATE_NOOP("Field", "GIF"),
         .ending = ".gif",
         .fastestRate = 50,
         .usualRate = 25,
         .usualHeight = 360,
         .encodings = gifEncodings,
         .write = writeGif},
    };
}

QList<ExportFormat> otherFormats()
{
    return {
        {.id = Format::Frames,
         .name = "PNG",
         .label = QT_TRANSLATE_NOOP("Field", "PNG frames"),
         .ending = ".png",
         .layout = ExportLayout::Sequence,
         .hasAlpha = true,
         .write = writeFrames},
        {.id = Format::SpriteSheet,
         .name = "PNG",
         .label = QT_TRANSLATE_NOOP("Field", "Sprite sheet, for games"),
         .ending = ".png",
         .layout = ExportLayout::SpriteSheet,
         .hasAlpha = true,
         .write = writeSpriteSheet},
        {.id = Format::Still,
         .name = "PNG",
         .label = QT_TRANSLATE_NOOP("Field", "One PNG picture"),
         .ending = ".png",
         .layout = ExportLayout::Still,
         .hasAlpha = true,
         .write = writeStill},
        {.id = Format::ExrFrames,
         .name = "OpenEXR",
         .label = QT_TRANSLATE_NOOP("Field", "OpenEXR frames, in linear light"),
         .ending = ".exr",
         .layout = ExportLayout::Sequence,
         .hasAlpha = true,
         .isLinear = true,
         .write = writeFrames},
        {.id = Format::ExrStill,
         .name = "OpenEXR",
         .label = QT_TRANSLATE_NOOP("Field", "One OpenEXR picture"),
         .ending = ".exr",
         .layout = ExportLayout::Still,
         .hasAlpha = true,
         .isLinear = true,
         .write = writeStill},
        {.id = Format::Usd,
         .name = "USD",
         .label = QT_TRANSLATE_NOOP("Field", "USD points, for 3D programs"),
         .ending = ".usda",
         .layout = ExportLayout::Points,
         .usualRate = 30,
         .write = writeUsd},
        {.id = Format::Wave,
         .name = "WAV",
         .label = QT_TRANSLATE_NOOP("Field", "WAV sound"),
         .ending = ".wav",
         .layout = ExportLayout::Sound,
         .hasSound = true,
         .write = writeWave},
    };
}

} // namespace

std::span<const ExportFormat> exportFormats()
{
    static const QList<ExportFormat> formats = videoFormats() + otherFormats();
    return formats;
}

const ExportFormat& exportFormat(Format id)
{
    return *std::ranges::find(exportFormats(), id, &ExportFormat::id);
}

QString endingsOf(const std::function<bool(const ExportFormat&)>& wanted)
{
    QStringList endings;
    for (const ExportFormat& format : exportFormats()) {
        if (wanted(format))
            endings.append(QLatin1String(format.ending));
    }
    endings.removeDuplicates();
    return endings.join(u", ");
}

} // namespace kamuro
