#include "core/export/sized_video.h"

#include "core/base/tr.h"
#include "core/export/encoders.h"
#include "core/sound/ffmpeg.h"

#include <QFileInfo>

namespace kamuro {
namespace {

constexpr double sizedSoundBits = 96e3;
constexpr double leastPictureBits = 100e3;

} // namespace

Result<> fitVideo(const ExportPlan& plan, const QString& source, const QString& target, const QString& log,
                  const Progress& progress)
{
    constexpr Range wanted{0.92, 1};
    constexpr int mostTries = 5;
    const double bytes = plan.megabytes * 1e6;
    const double seconds = plan.times.count() / plan.times.rate;
    const double aim = (wanted.min + wanted.max) / 2;
    double bits = aim * 8 * bytes / seconds - sizedSoundBits;
    double share = HUGE_VAL;
    for (int attempt = 0; attempt <= mostTries && !wanted.holds(share); ++attempt) {
        const bool isAnalysis = attempt == 0;
        const QStringList picture{"-v",
                                  "error",
                                  "-y",
                                  "-i",
                                  Ffmpeg::local(source),
                                  "-c:v",
                                  "libx264",
                                  "-preset",
                                  "fast",
                                  "-aq-mode",
                                  "3",
                                  "-b:v",
                                  QString::number(qRound64(bits)),
                                  "-passlogfile",
                                  log,
                                  "-pass",
                                  isAnalysis ? "1" : "2"};
        const QStringList output = isAnalysis ? QStringList{"-an", "-f", "null", "-"}
                                              : QStringList{"-c:a",
                                                            "aac",
                                                            "-b:a",
                                                            QString::number(sizedSoundBits),
                                                            "-movflags",
                                                            "+faststart",
                                                            "-f",
                                                            "mp4",
                                                            Ffmpeg::local(target)};
        Ffmpeg ffmpeg;
        Result<> result = ffmpeg.start(picture + output);
        if (result)
            result = finishEncoder(ffmpeg, progress.heldAt(isAnalysis ? 0 : 0.5));
        if (!result)
            return result;
        if (isAnalysis)
            continue;
        share = static_cast<double>(QFileInfo(target).size()) / bytes;
        bits = std::max(leastPictureBits / 2,
                        (bits + sizedSoundBits) * std::min(1.5, aim / share) - sizedSoundBits);
    }
    // A plain picture may not fill the size at any quality.
    return share <= 1 ? success() : Error{Tr::tr("the video could not be made that small")};
}

double leastMegabytes(double seconds)
{
    constexpr double headerMegabytes = 0.05;
    return headerMegabytes + seconds * (sizedSoundBits + leastPictureBits) / 8e6;
}

} // namespace kamuro
