#include "core/document/photo_watch.h"

#include "core/render/scenery/photo.h"
#include <QFileInfo>

namespace kamuro {

PhotoWatch::PhotoWatch(const Document& document) : m_document(document)
{
    m_poll.setInterval(std::chrono::milliseconds(500));
    connect(&m_poll, &QTimer::timeout, this, &PhotoWatch::follow);
    connect(&document, &Document::changed, this, &PhotoWatch::follow);
}

void PhotoWatch::follow()
{
    const Scene& scene = m_document.show().settings.scene;
    const QStringList paths = scene.isPhoto() ? QStringList{scene.photo, scene.mask} : QStringList();
    QList<FileStamp> stamps;
    for (const QString& path : paths)
        stamps.append(FileStamp::of(path));
    if (paths == m_paths && stamps == m_stamps && scene.paintedMask == m_paintedMask)
        return;
    if (paths == m_paths && stamps != m_stamps)
        emit replaced();
    m_paths = paths;
    m_stamps = stamps;
    m_paintedMask = scene.paintedMask;
    if (paths.isEmpty())
        m_poll.stop();
    else
        m_poll.start();
    m_job.start([this, scene](const Progress&) -> BackgroundJob::Finish {
        return [this, problem = checkPhoto(scene).errorMessage()] {
            m_problem = problem;
            emit problemChanged();
        };
    });
}

} // namespace kamuro
