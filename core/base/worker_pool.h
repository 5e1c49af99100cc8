#pragma once

#include <QThread>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

namespace kamuro {

/// Work that may be done on any thread, at the same time as other jobs.
using Job = std::function<void()>;

/// A thread pool for the work of one frame. A frame is a dozen short batches, and waking a thread takes
/// longer than some of them, so the workers spin briefly after each. Qt's global pool is not used, as
/// QPainter itself waits on it for large fills.
class WorkerPool {
public:
    explicit WorkerPool(int threads = QThread::idealThreadCount());
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    int size() const { return static_cast<int>(m_threads.size()) + 1; }
    /// Calls `job` with every index below `count`, and returns when all are done. The caller works too.
    void forEach(int count, const std::function<void(int)>& job);
    /// The same together with some other jobs, which are begun first.
    void forEach(int count, const std::function<void(int)>& job, std::span<const Job> others);

    /// The time that batches of more than one job have taken so far.
    std::chrono::nanoseconds sharedTime() const { return m_sharedTime; }

private:
    struct Batch;

    /// Hands a batch to the workers. A null batch stops them.
    void post(std::shared_ptr<Batch> batch);
    void runWorker();

    std::mutex m_mutex;
    std::shared_ptr<Batch> m_batch;
    std::atomic<int> m_posts = 0;
    std::vector<std::thread> m_threads;
    std::chrono::nanoseconds m_sharedTime{0};
};

} // namespace kamuro
