#include "core/render/render_thread.h"

namespace kamuro {
namespace {

/// A picture that takes longer reports its progress, and may be cancelled for a newer one.
constexpr qint64 slowMs = 400;
/// A shorter step is drawn about as fast as a sketch.
constexpr double farSeconds = 1;

} // namespace

RenderThread::RenderThread(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
    m_clock.start();
}

RenderThread::~RenderThread()
{
    m_closing = true;
    m_asked.notify_one();
    m_thread.clear();
    m_thread.waitForDone();
}

void RenderThread::request(const RenderSetup& setup, double time, bool scrubbing)
{
    const std::lock_guard lock(m_mutex);
    if (scrubbing || setup != m_lastAsked)
        m_outdated = true;
    m_lastAsked = setup;
    if (!m_waiting)
        m_thread.start([this] { drawNewest(); });
    m_waiting = {setup, time, scrubbing};
    m_asked.notify_one();
}

bool RenderThread::isSlow() const
{
    const qint64 begun = m_begunMs;
    return begun >= 0 && m_clock.elapsed() - begun > slowMs;
}

std::optional<double> RenderThread::slowProgress() const
{
    return isSlow() ? std::optional<double>(m_done) : std::nullopt;
}

bool RenderThread::hasNewer()
{
    const std::lock_guard lock(m_mutex);
    return m_waiting.has_value();
}

void RenderThread::deliver(const QImage& picture, double time)
{
    const std::lock_guard lock(m_mutex);
    if (!m_undelivered) {
        QMetaObject::invokeMethod(this, [this] {
            std::unique_lock taking(m_mutex);
            const auto [newest, itsTime, pose] = *m_undelivered;
            m_undelivered.reset();
            taking.unlock();
            emit rendered(newest, itsTime, pose);
        });
    }
    m_undelivered = {picture, time, m_renderer.pose()};
}

void RenderThread::drawNewest()
{
    std::optional<Request> request;
    {
        const std::lock_guard lock(m_mutex);
        request.swap(m_waiting);
        m_outdated = false;
    }
    if (!request)
        return;
    m_begunMs = m_clock.elapsed();
    m_done = 0;
    draw(*request);
    m_begunMs = -1;
    refine(*request);
}

void RenderThread::refine(Request request)
{
    constexpr std::chrono::milliseconds rest{250};
    if (request.setup.quality == RenderQuality::exact())
        return;
    if (std::unique_lock lock(m_mutex);
        m_asked.wait_for(lock, rest, [this] { return m_waiting || m_closing; }))
        return;
    request.setup.quality = RenderQuality::exact();
    const Progress progress([this](double) { return !m_closing && !hasNewer(); });
    const QImage picture = m_renderer.render(request.setup, request.time, Renderer::Pass::Whole, progress);
    if (!picture.isNull())
        deliver(picture, request.time);
}

void RenderThread::draw(const Request& request)
{
    QElapsedTimer timer;
    timer.start();
    const Progress progress([this](double done) {
        m_done = done;
        return !m_closing && !(m_outdated && isSlow());
    });
    // A sketch is made exact only if nothing newer is wanted by then.
    const bool isFar = request.scrubbing && std::abs(request.time - m_renderer.time()) > farSeconds;
    if ((isFar || m_lastWasSlow || request.setup.shutter > 0) &&
        m_renderer.isJump(request.setup, request.time)) {
        const QImage sketch =
            m_renderer.render(request.setup, request.time, Renderer::Pass::Sketch, progress.heldAt(0));
        if (!sketch.isNull())
            deliver(sketch, request.time);
        if (request.scrubbing && hasNewer())
            return;
    }
    const QImage picture = m_renderer.render(request.setup, request.time, Renderer::Pass::Whole, progress);
    m_lastWasSlow = isSlow();
    if (picture.isNull())
        return;
    deliver(picture, request.time);

    emit worked(static_cast<double>(timer.nsecsElapsed()) / 1e9);
}

} // namespace kamuro
