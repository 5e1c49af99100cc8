#include "core/export/picture_export.h"

#include "core/base/tr.h"
#include "core/export/encoders.h"
#include "core/export/export_files.h"
#include <QBuffer>

namespace kamuro {
namespace {

/// A buffer that takes no more after a cancel, which stops the encoder that writes to it.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(Progress progress) : m_progress(std::move(progress)) {}

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        return !m_progress.isCancelled() ? QBuffer::writeData(bytes, size) : -1;
    }

private:
    Progress m_progress;
};

/// Qt writes a premultiplied image with straight alpha, as PNG wants it.
Failure writePng(PendingFiles& pending, const QString& name, const QImage& picture, const Progress& progress)
{
    constexpr int fastCompression = 80;
    CancellableBuffer buffer(progress);
    if (!picture.save(&buffer, "PNG", fastCompression))
        return !progress.isCancelled() ? Error{Tr::tr("there is not enough memory for the picture")}
                                       : cancelled();
    return pending.write(name, buffer.data());
}

Failure writeExr(const ExportPlan& plan, const QString& path, const QImage& picture, const Progress& progress)
{
    // The largest number that half a float holds.
    constexpr float brightest = 65'504;
    Ffmpeg ffmpeg;
    if (Failure missing = ffmpeg.start(
            QStringList{"-v", "error", "-xerror", "-y", "-f", "rawvideo", "-pix_fmt",
                        plan.transparent ? "gbrapf32" : "gbrpf32", "-s",
                        QStringLiteral("%1x%2").arg(picture.width()).arg(picture.height()), "-i", "pipe:0"} +
            plan.row().encodings(plan.size, plan.transparent).first() + QStringList{Ffmpeg::local(path)}))
        return missing;
    const auto* pixels = reinterpret_cast<const std::array<float, 4>*>(picture.constBits());
    std::vector<float> plane(static_cast<std::size_t>(picture.width()) * picture.height());
    for (const int channel : plan.transparent ? QList{1, 2, 0, 3} : QList{1, 2, 0}) {
        for (std::size_t index = 0; index < plane.size(); ++index)
            plane[index] = std::min(pixels[index][channel], brightest);
        if (!ffmpeg.write({reinterpret_cast<const char*>(plane.data()),
                           static_cast<qsizetype>(std::span(plane).size_bytes())},
                          progress))
            break;
    }
    return finishEncoder(ffmpeg, progress);
}

} // namespace

Failure writePicture(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                     const QImage& picture, const Progress& progress)
{
    return plan.row().isLinear ? writeExr(plan, pending.add(name), picture, progress)
                               : writePng(pending, name, picture, progress);
}

Failure writeStill(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                   const Progress& progress)
{
    return forEachFrame(plan, progress, [&](int, const QImage& picture, const Progress& meanwhile) {
        return writePicture(plan, pending, name, picture, meanwhile);
    });
}

Failure writeFrames(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                    const Progress& progress)
{
    const QMap<int, QString> old = framesOnDisk(plan.path);
    for (auto later = old.lowerBound(plan.times.count()); plan.replacesSequence && later != old.end();
         ++later)
        pending.supersede(*later);
    return forEachFrame(plan, progress, [&](int frame, const QImage& picture, const Progress& meanwhile) {
        return writePicture(plan, pending, numbered(name, frame), picture, meanwhile);
    });
}

} // namespace kamuro
