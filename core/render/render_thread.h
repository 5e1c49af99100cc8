#pragma once

#include "core/render/renderer.h"

#include <QObject>
#include <QThreadPool>

#include <mutex>

namespace kamuro {

/// Runs a renderer off the GUI thread. It draws the newest request and skips any it had no time for.
class RenderThread : public QObject {
    Q_OBJECT

public:
    explicit RenderThread(QObject* parent = nullptr);
    ~RenderThread() override;

    /// `sketchFirst` is for scrubbing: a jump then shows at once, and is finished when the playhead rests.
    void request(const Scene& scene, double time, bool sketchFirst = false);

signals:
    void rendered(const QImage& picture, double time);
    /// How long the thread was busy with that picture.
    void worked(double seconds);

private:
    struct Request {
        Scene scene;
        double time = 0;
        bool sketchFirst = false;
    };

    void drawNewest();

    Renderer m_renderer;
    std::mutex m_mutex;
    std::optional<Request> m_waiting;
    QThreadPool m_thread;
};

} // namespace kamuro
