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

    /// With `scrubbing`, for a jump in time, a sketch is shown at once and finished when the playhead rests.
    /// Scrubbing or a changed setup also cancels a picture that is taking long.
    void request(const RenderSetup& setup, double time, bool scrubbing = false);
    /// Makes the next picture reload the photo and the mask from their files.
    void forgetPhoto()
    {
        m_thread.start([this] { m_renderer.forgetPhoto(); }, 1);
    }
    bool isBusy() const { return m_thread.activeThreadCount() > 0; }
    /// The progress, from 0 to 1, of a picture that is taking long; nullopt if there is none.
    std::optional<double> slowProgress() const;

signals:
    /// `pose` is nullopt for the fixed camera.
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
    /// Emits rendered() in the GUI thread. While that thread is busy, only the newest picture is kept.
    void deliver(const QImage& picture, double time);

    Renderer m_renderer;
    QElapsedTimer m_clock;
    /// When the current picture was begun, by `m_clock`; negative while there is none.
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
