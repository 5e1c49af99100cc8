#include "core/io/background_job.h"

namespace kamuro {

void BackgroundJob::start(const Work& work)
{
    cancel();
    m_running = true;
    m_thread = std::jthread([this, work, serial = m_serial](const std::stop_token& stop) {
        const auto inGui = [this, serial](const std::function<void()>& step) {
            QMetaObject::invokeMethod(
                this,
                [this, serial, step] {
                    if (serial == m_serial)
                        step();
                },
                Qt::QueuedConnection);
        };
        int reported = -1;
        const auto finish = work([&](double done) {
            if (const int step = static_cast<int>(done * 500); std::exchange(reported, step) != step)
                inGui([this, done] { emit progressed(done); });
            return !stop.stop_requested();
        });
        inGui([this, finish] {
            m_running = false;
            finish();
        });
    });
}

void BackgroundJob::cancel()
{
    m_thread = {};
    ++m_serial;
    m_running = false;
}

} // namespace kamuro
