#include "core/export/video_encodings.h"

namespace kamuro {
namespace {

/// `filters`, then the conversion to a pixel format in the colours of BT.709.
QStringList toVideoColors(const QString& filters, const QString& pixelFormat)
{
    return {"-vf", filters + ",scale=out_color_matrix=bt709:out_range=tv,format=" + pixelFormat +
                       ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"};
}

} // namespace

QString cropTo(QSize size)
{
    return QStringLiteral("crop=%1:%2:0:0").arg(size.width()).arg(size.height());
}

QList<QStringList> mp4Encodings(QSize size, bool /*transparent*/)
{
    const QStringList mp4 =
        toVideoColors(cropTo(size) + ",pad=ceil(iw/2)*2:ceil(ih/2)*2", "yuv420p") +
        QStringList{"-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4"};
    // x264's aq-mode 3 spends more bits on dark skies, which would band. OpenH264 takes only a bit rate.
    constexpr qint64 bitsASecondForPixel = 16;
    const QString bitRate = QString::number(bitsASecondForPixel * size.width() * size.height());
    return {mp4 + QStringList{"-c:v", "libx264", "-preset", "veryfast", "-crf", "16", "-aq-mode", "3"},
            mp4 + QStringList{"-c:v", "libopenh264", "-b:v", bitRate}};
}

QList<QStringList> webMEncodings(QSize size, bool transparent)
{
    return {toVideoColors(cropTo(size), transparent ? "yuva420p" : "yuv420p") +
            QStringList{"-c:v", "libvpx-vp9", "-crf", "18", "-b:v", "0", "-deadline", "realtime", "-cpu-used",
                        "7", "-row-mt", "1", "-c:a", "libopus", "-b:a", "160k", "-f", "webm"}};
}

QList<QStringList> proResEncodings(QSize size, bool transparent)
{
    return {toVideoColors(cropTo(size), transparent ? "yuva444p10le" : "yuv444p10le") +
            QStringList{"-c:v", "prores_ks", "-profile:v", "4444", "-qscale:v", "2", "-c:a", "pcm_s16le",
                        "-f", "mov"}};
}

QList<QStringList> hapEncodings(QSize size, bool transparent)
{
    // Without alpha, HAP Q keeps dark skies from banding.
    return {{"-vf", cropTo(size) + ",format=rgba,pad=ceil(iw/4)*4:ceil(ih/4)*4:color=black@0", "-c:v", "hap",
             "-format", transparent ? "hap_alpha" : "hap_q", "-c:a", "pcm_s16le", "-f", "mov"}};
}

QList<QStringList> gifEncodings(QSize size, bool /*transparent*/)
{
    return {{"-lavfi", "[0]" + cropTo(size) + "[seen];[seen][1]paletteuse=dither=bayer:bayer_scale=4", "-c:v",
             "gif", "-f", "gif"}};
}

} // namespace kamuro
