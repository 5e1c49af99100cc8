#include "core/render/render_thread.h"
#include <QElapsedTimer>

namespace kamuro {

RenderThread::RenderThread(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

RenderThread::~RenderThread()
{
    m_thread.clear();
    m_thread.waitForDone();
}

void RenderThread::request(const Scene& scene, double time, bool sketchFirst)
{
    const std::lock_guard lock(m_mutex);
    if (!std::exchange(m_waiting, Request{scene, time, sketchFirst}))
        m_thread.start([this] { drawNewest(); });
}

void RenderThread::drawNewest()
{
    std::optional<Request> request;
    {
        const std::lock_guard lock(m_mutex);
        request.swap(m_waiting);
    }
    if (!request)
        return;
    QElapsedTimer timer;
    timer.start();
    // A sketch is made exact only if nothing newer is wanted by then.
    if (request->sketchFirst && m_renderer.isJump(request->scene, request->time)) {
        emit rendered(m_renderer.render(request->scene, request->time, Renderer::Pass::Sketch),
                      request->time);
        if (const std::lock_guard lock(m_mutex); m_waiting)
            return;
    }
    emit rendered(m_renderer.render(request->scene, request->time), request->time);
    m_renderer.lookAhead();
    emit worked(static_cast<double>(timer.nsecsElapsed()) / 1e9);
}

} // namespace kamuro
