#include "core/export/video_export.h"

#include "core/base/tr.h"
#include "core/export/encoders.h"
#include "core/export/sized_video.h"
#include "core/export/sound_export.h"
#include "core/export/video_encodings.h"

namespace kamuro {
namespace {

/// Renders every frame into one run of ffmpeg. `rest` is the arguments after that input.
Result<> feed(const ExportPlan& plan, const QStringList& rest, const Progress& progress)
{
    Ffmpeg ffmpeg;
    bool refused = false;
    int rowPixels = 0;
    Result<> fed = forEachFrame(
        plan, progress, [&](int frame, const QImage& drawn, const Progress& meanwhile) -> Result<> {
            QImage picture = plan.transparent
                                 ? drawn.convertToFormat(plan.formatInfo().isDeep ? QImage::Format_RGBA64
                                                                                  : QImage::Format_ARGB32)
                                 : drawn;
            // Rows go out with the padding of the first frame, which the filters crop.
            const auto ownRowPixels = static_cast<int>(picture.bytesPerLine() * 8 / picture.depth());
            if (frame == 0)
                rowPixels = ownRowPixels;
            else if (ownRowPixels != rowPixels)
                picture = picture.copy(0, 0, rowPixels, picture.height());
            const QString padded = QStringLiteral("%1x%2").arg(rowPixels).arg(picture.height());
            const QStringList input{
                "-v",         "error",
                "-xerror",    "-y",
                "-f",         "rawvideo",
                "-pix_fmt",   plan.formatInfo().isDeep ? "rgba64le" : plan.transparent ? "bgra" : "bgr0",
                "-s",         padded,
                "-framerate", QString::number(plan.times.rate, 'g', 10),
                "-i",         "pipe:0"};
            if (Result<> result = frame == 0 ? ffmpeg.start(input + rest) : success(); !result)
                return result;
            refused = !ffmpeg.write({picture.constBits(), picture.sizeInBytes()}, meanwhile);
            return refused ? Error{Tr::tr("ffmpeg was stopped")} : success();
        });
    if (!fed && !refused)
        return fed;
    const Result<> result = finishEncoder(ffmpeg, progress.heldAt(1));
    return result ? fed : result;
}

} // namespace

Result<> writeVideo(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                    const Progress& progress)
{
    const Result<QStringList> encoding = encodingFor(plan, progress.heldAt(0));
    if (!encoding)
        return encoding.error();
    // Two pipes into one program can block each other, so the sound goes through a file.
    const QString sound = pending.scratch(QStringLiteral("sound.wav"));
    if (Result<> result = writeSound(plan.soundSetup, {plan.times.from, plan.times.at(plan.times.count())},
                                     sound, progress.part(0, 0.02));
        !result)
        return result;
    const bool isSized = plan.megabytes > 0;
    const double drawn = isSized ? 0.8 : 1;
    const QString full = isSized ? pending.scratch(QStringLiteral("full.mp4")) : pending.add(name);
    Result<> result = feed(plan,
                           QStringList{"-f", "wav", "-i", Ffmpeg::local(sound)} + *encoding +
                               QStringList{Ffmpeg::local(full)},
                           progress.part(0.02, drawn));
    return result && isSized ? fitVideo(plan, full, pending.add(name),
                                        pending.scratch(QStringLiteral("passes")), progress.part(drawn, 1))
                             : result;
}

/// The palette has a pass of its own, as one pass would hold every frame in memory.
Result<> writeGif(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                  const Progress& progress)
{
    const Result<QStringList> encoding = encodingFor(plan, progress.heldAt(0));
    if (!encoding)
        return encoding.error();
    const QString palette = Ffmpeg::local(pending.scratch(QStringLiteral("palette.png")));
    if (Result<> result = feed(plan,
                               {"-vf", cropTo(plan.size) + ",palettegen=reserve_transparent=0", "-update",
                                "1", "-f", "image2", palette},
                               progress.part(0, 0.4));
        !result)
        return result;
    return feed(plan,
                QStringList{"-f", "png_pipe", "-i", palette} + *encoding +
                    QStringList{Ffmpeg::local(pending.add(name))},
                progress.part(0.4, 1));
}

} // namespace kamuro
