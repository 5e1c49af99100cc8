#include "core/export/picture_export.h"

#include "core/base/tr.h"
#include "core/base/write_all.h"
#include "core/export/export_files.h"
#include "core/export/exr_file.h"
#include <deque>
#include <future>
#include <spng.h>

namespace kamuro {
namespace {

/// Qt's own writer cannot choose the filter and the strategy, and takes twice as long for a file of the same
/// size.
Result<QByteArray> pngFileOf(const QImage& picture, const Progress& progress)
{
    constexpr int runLengthsOnly = 3; // zlib's Z_RLE: the grain leaves no longer matches.
    const bool hasAlpha = picture.hasAlphaChannel();
    const QImage straight =
        picture.convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                  spng_ctx_free);
    spng_ihdr header{
        static_cast<std::uint32_t>(straight.width()), static_cast<std::uint32_t>(straight.height()), 8,
        static_cast<std::uint8_t>(hasAlpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR)};
    spng_set_ihdr(png.get(), &header);
    spng_set_option(png.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(png.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB);
    spng_set_option(png.get(), SPNG_IMG_COMPRESSION_STRATEGY, runLengthsOnly);
    int status = spng_encode_image(png.get(), nullptr, 0, SPNG_FMT_PNG,
                                   SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (int y = 0; status == SPNG_OK; ++y) {
        if (progress.isCancelled())
            return cancelled();
        status = spng_encode_row(png.get(), straight.constScanLine(y), straight.bytesPerLine());
    }
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> bytes(spng_get_png_buffer(png.get(), &size, &status),
                                                            std::free);
    if (!bytes)
        return Error{Tr::tr("there is not enough memory for the picture")};
    return QByteArray(static_cast<const char*>(bytes.get()), static_cast<qsizetype>(size));
}

} // namespace

Result<> writePicture(const ExportPlan& plan, const QString& path, const QImage& picture,
                      const Progress& progress)
{
    const double rate = plan.layout() == ExportLayout::Sequence ? plan.times.rate : 0;
    const Result<QByteArray> bytes = plan.formatInfo().isLinear ? exrFileOf(picture, plan.transparent, rate)
                                                                : pngFileOf(picture, progress);
    return bytes ? writeNewFile(path, *bytes) : bytes.error();
}

Result<> writeStill(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                    const Progress& progress)
{
    return forEachFrame(plan, progress, [&](int, const QImage& picture, const Progress& meanwhile) {
        return writePicture(plan, pending.add(name), picture, meanwhile);
    });
}

Result<> writeFrames(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                     const Progress& progress)
{
    const QMap<int, QString> old = framesOnDisk(plan.path);
    for (auto later = old.lowerBound(plan.times.count()); plan.replacesSequence && later != old.end();
         ++later)
        pending.supersede(*later);
    // Compressing takes far longer than drawing, so several pictures are compressed while the next is drawn.
    const std::size_t atOnce = std::clamp(QThread::idealThreadCount(), 2, 6);
    std::deque<std::future<Result<>>> writing;
    const auto waitUntilAtMost = [&](std::size_t files) {
        Result<> result;
        for (; writing.size() > files && result; writing.pop_front())
            result = writing.front().get();
        return result;
    };
    const Result<> result =
        forEachFrame(plan, progress, [&](int frame, const QImage& picture, const Progress& meanwhile) {
            Result<> earlier = waitUntilAtMost(atOnce - 1);
            if (earlier)
                writing.push_back(std::async(std::launch::async, writePicture, std::cref(plan),
                                             pending.add(numbered(name, frame)), picture, meanwhile));
            return earlier;
        });
    return result ? waitUntilAtMost(0) : result;
}

} // namespace kamuro
