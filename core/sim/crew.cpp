#include "core/sim/crew.h"

#include <QSemaphore>

#include <algorithm>
#include <atomic>

namespace kamuro {

Crew::Crew(int threads) : m_size(std::max(1, threads))
{
    m_pool.setMaxThreadCount(std::max(1, m_size - 1));
}

void Crew::forEach(int count, const std::function<void(int)>& job)
{
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < count; index = next++)
            job(index);
    };
    const int others = std::max(0, std::min(m_size, count) - 1);
    QSemaphore finished;
    for (int other = 0; other < others; ++other) {
        m_pool.start([&] {
            work();
            finished.release();
        });
    }
    work();
    finished.acquire(others);
}

} // namespace kamuro
