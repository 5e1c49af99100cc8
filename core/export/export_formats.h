#pragma once

#include "core/base/progress.h"
#include <QSize>
#include <QStringList>
#include <span>

namespace kamuro {

struct ExportPlan;
class PendingFiles;

/// Names a row of exportFormats().
enum class Format : std::uint8_t {
    Mp4,
    WebM,
    ProRes,
    Hap,
    Gif,
    Frames,
    SpriteSheet,
    Still,
    ExrFrames,
    ExrStill,
    Usd,
    Wave
};

/// How an export stores its frames.
enum class ExportLayout : std::uint8_t {
    Video,       ///< One file with every frame.
    Sequence,    ///< A numbered file for each frame.
    SpriteSheet, ///< One picture with every frame in a grid.
    Still,       ///< One frame.
    Points,      ///< The stars of every frame, and no picture.
    Sound        ///< No picture.
};

/// A row of the table of formats, which the export dialog, the command line and the checks all read.
struct ExportFormat {
    /// Writes the plan's file under `name`, and any files that go with it.
    using Writer = Result<> (*)(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                                const Progress& progress);
    /// The ffmpeg arguments between inputs and output: one list for each way to encode, the best first.
    using Encodings = QList<QStringList> (*)(QSize size, bool transparent);

    Format id = Format::Mp4;
    const char* name = nullptr;   ///< For messages, in every language.
    const char* label = nullptr;  ///< For the dialog, in the "Field" context of the translations.
    const char* ending = nullptr; ///< With its dot.
    ExportLayout layout = ExportLayout::Video;
    bool hasSound = false;
    bool hasAlpha = false;
    bool isLinear = false;           ///< It holds linear light, before tone mapping.
    bool isDeep = false;             ///< It has more than eight bits a channel.
    int sizeStep = 1;                ///< The width and the height are padded to a multiple of this.
    const char* codec = nullptr;     ///< Selects it on the command line among formats with one ending.
    double fastestRate = 0;          ///< In frames a second; 0 for no limit of its own.
    std::optional<double> usualRate; ///< The command line's default, if the format has its own.
    int usualHeight = 1080;          ///< The shorter side that the command line takes by default.
    Encodings encodings = nullptr;
    Writer write = nullptr;

    bool hasPicture() const { return layout != ExportLayout::Sound && layout != ExportLayout::Points; }
    bool canLoop() const { return hasPicture() && layout != ExportLayout::Still && !isLinear; }
};

/// In the order in which the dialog offers them.
std::span<const ExportFormat> exportFormats();
const ExportFormat& exportFormat(Format id);

/// The endings of the formats that are wanted, as a list for a message.
QString endingsOf(const std::function<bool(const ExportFormat&)>& wanted);

} // namespace kamuro
