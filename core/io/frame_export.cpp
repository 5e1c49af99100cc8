#include "core/io/frame_export.h"

#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/model/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace kamuro {
namespace {

QRegularExpressionMatch placeIn(const QString& name)
{
    static const QRegularExpression place(QStringLiteral("%(0[1-9])?d"));
    return place.match(name);
}

QString numbered(QString name, int frame)
{
    const QRegularExpressionMatch place = placeIn(name);
    return name.replace(place.capturedStart(), place.capturedLength(),
                        QString::number(frame).rightJustified(place.captured(1).toInt(), u'0'));
}

/// Qt writes a premultiplied image with straight alpha, as PNG wants it.
QByteArray pngOf(const QImage& picture)
{
    constexpr int fastCompression = 80;
    QBuffer buffer;
    picture.save(&buffer, "PNG", fastCompression);
    return buffer.data();
}

} // namespace

int FrameTimes::count() const
{
    return std::max(0, static_cast<int>(std::ceil((to - from) * rate - 1e-6)));
}

Failure checkStarsAlive(const Show& show, Range seconds)
{
    for (const Range& overload : Schedule(show).overloads()) {
        if (overload.min <= seconds.max && overload.max > seconds.min) {
            return Error{Tr::tr("from %1 s to %2 s more stars are alive than the limit of %3")
                             .arg(overload.min, 0, 'f', 2)
                             .arg(overload.max, 0, 'f', 2)
                             .arg(limits::starsAlive)};
        }
    }
    return {};
}

Failure exportFrame(const Scene& scene, double time, const QString& path)
{
    if (auto failure = checkStarsAlive(*scene.show, {time, time}))
        return failure;
    return writeFile(path, pngOf(Renderer().render(scene, time)));
}

bool isSequencePattern(const QString& path)
{
    return placeIn(QFileInfo(path).fileName()).hasMatch();
}

Failure exportSequence(const Scene& scene, const FrameTimes& times, const QString& pattern,
                       const Proceed& proceed)
{
    if (auto failure = checkStarsAlive(*scene.show, {times.from, times.at(times.count() - 1)}))
        return failure;
    const QString name = QFileInfo(pattern).fileName();
    const QDir folder = QFileInfo(pattern).dir();
    const auto stopped = [&](const QString& cause) {
        return Error{
            aboutFile(pattern, Tr::tr("could not be saved (%1). Any old frames are unchanged.").arg(cause))};
    };
    const QTemporaryDir staging(folder.filePath(QStringLiteral(".kamuro-XXXXXX")));
    if (!staging.isValid())
        return stopped(staging.errorString());

    Renderer renderer;
    for (int frame = 0; frame < times.count(); ++frame) {
        if (QFileInfo(folder, numbered(name, frame)).isDir())
            return stopped(Tr::tr("%1 is a folder").arg(numbered(name, frame)));
        const QByteArray png = pngOf(renderer.render(scene, times.at(frame)));
        QFile file(staging.filePath(numbered(name, frame)));
        if (!file.open(QIODevice::WriteOnly) || file.write(png) != png.size() || !file.flush())
            return stopped(file.errorString());
        if (!proceed((frame + 1.0) / times.count()))
            return stopped(Tr::tr("cancelled"));
    }
    for (int frame = 0; frame < times.count(); ++frame) {
        const QFileInfo target(folder, numbered(name, frame));
        std::error_code problem;
        std::filesystem::rename(QFileInfo(staging.filePath(target.fileName())).filesystemFilePath(),
                                target.filesystemFilePath(), problem);
        if (problem)
            return notSaved(target.filePath(), QString::fromStdString(problem.message()));
    }
    return {};
}

} // namespace kamuro
