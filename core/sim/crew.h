#pragma once

#include <QThread>
#include <QThreadPool>

#include <functional>

namespace kamuro {

/// Threads that share out the work of one frame. They are not Qt's global pool, on which QPainter
/// itself waits for large fills.
class Crew {
public:
    explicit Crew(int threads = QThread::idealThreadCount());

    int size() const { return m_size; }
    /// Calls `job` with every index below `count`, and returns when all are done. The caller works too.
    void forEach(int count, const std::function<void(int)>& job);

private:
    int m_size;
    QThreadPool m_pool;
};

} // namespace kamuro
