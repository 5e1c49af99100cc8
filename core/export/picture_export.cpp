#include "core/export/picture_export.h"

#include "core/export/export_files.h"
#include "core/render/camera/camera_track.h"
#include <QBuffer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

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

} // namespace

Failure writeStill(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                   const Progress& progress)
{
    return forEachFrame(plan, progress, [&](int, const QImage& picture, const Progress& meanwhile) {
        return writePng(pending, name, picture, meanwhile);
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
        return writePng(pending, numbered(name, frame), picture, meanwhile);
    });
}

Failure writeSpriteSheet(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                         const Progress& progress)
{
    const QSize cell = plan.size;
    QImage sheet(cell.width() * plan.grid.width(), cell.height() * plan.grid.height(),
                 plan.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    sheet.fill(plan.transparent ? Qt::transparent : Qt::black);
    QJsonArray frames;
    Failure failure = forEachFrame(plan, progress, [&](int frame, const QImage& picture, const Progress&) {
        const QPoint corner(frame % plan.grid.width() * cell.width(),
                            frame / plan.grid.width() * cell.height());
        QPainter(&sheet).drawImage(corner, picture);
        frames.append(QJsonObject{{"x", corner.x()},
                                  {"y", corner.y()},
                                  {"w", cell.width()},
                                  {"h", cell.height()},
                                  {"time", std::round(plan.times.at(frame) * 1e6) / 1e6}});
        return Failure();
    });
    if (!failure)
        failure = writePng(pending, name, sheet, progress.heldAt(1));
    if (failure)
        return failure;
    const QPointF pivot = viewAt(*plan.soundSetup.show, plan.size, plan.times.from).project(plan.pivot);
    const QJsonObject description{{"image", name},
                                  {"fps", plan.times.rate},
                                  {"frames", frames},
                                  {"pivot", QJsonObject{{"x", std::round(pivot.x() * 100) / 100},
                                                        {"y", std::round(pivot.y() * 100) / 100}}}};
    return pending.write(descriptionNameFor(name), QJsonDocument(description).toJson());
}

} // namespace kamuro
