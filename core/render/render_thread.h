#pragma once

#include "core/render/renderer.h"
#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <condition_variable>
#include <mutex>

namespace kamuro {

/// Runs a renderer off the GUI thread. It draws the newest request and skips any it had no time for. When no
/// more come, it draws the last one again exactly.
class RenderThread : public QObject {
    Q_OBJECT

public:
    explicit RenderThread(QObject* parent = nullptr);
    ~RenderThread() override;

    /// `scrubbing` is for a time that someone has jumped to: it then shows a sketch at once, and is finished
    /// when the playhead rests. That, or another scene, also makes the thread give up a picture that is
    /// taking long.
    void request(const RenderSetup& setup, double time, bool scrubbing = false);
    /// Has the next picture read the photo and the mask from their files again.
    void forgetPhoto()
    {
        m_thread.start([this] { m_renderer.forgetPhoto(); }, 1);
    }
    bool isBusy() const { return m_thread.activeThreadCount() > 0; }
    /// How far it has come, from 0 to 1, with a picture that is taking long; nothing while there is none.
    std::optional<double> slowProgress() const;

signals:
    /// The pose is nothing for the fixed camera.
    void rendered(const QImage& picture, double time, const std::optional<kamuro::Pose>& pose);
    /// How long the thread was busy with that picture.
    void worked(double seconds);

private:
    struct Request {
        RenderSetup setup;
        double time = 0;
        bool scrubbing = false;
    };

    void drawNewest();
    void draw(const Request& request);
    /// Draws the exact picture, unless another is asked for soon.
    void refine(Request request);
    bool isSlow() const;
    bool hasNewer();
    /// Has rendered() emitted in the GUI thread. While that is busy, only the newest picture waits for it.
    void deliver(const QImage& picture, double time);

    Renderer m_renderer;
    QElapsedTimer m_clock;
    /// When the picture in hand was begun, by that clock; negative while there is none.
    std::atomic<qint64> m_begunMs = -1;
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_outdated = false;
    std::atomic<bool> m_closing = false;
    bool m_lastWasSlow = false;
    RenderSetup m_lastAsked;
    std::mutex m_mutex;
    std::condition_variable m_asked;
    std::optional<Request> m_waiting;
    std::optional<std::tuple<QImage, double, std::optional<Pose>>> m_undelivered;
    QThreadPool m_thread;
};

} // namespace kamuro
