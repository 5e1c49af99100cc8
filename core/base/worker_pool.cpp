#include "core/base/worker_pool.h"

#include <chrono>

namespace kamuro {
namespace {

/// Returns once `counter` is no longer `old`.
void awaitChange(const std::atomic<int>& counter, int old)
{
    const auto spinUntil = std::chrono::steady_clock::now() + std::chrono::microseconds(250);
    while (counter == old && std::chrono::steady_clock::now() < spinUntil)
        std::this_thread::yield();
    counter.wait(old);
}

} // namespace

struct WorkerPool::Batch {
    Batch(int jobs, const std::function<void(int)>& work) : count(jobs), job(work) {}

    /// A thread that starts late finds no index left, and never calls the job.
    void work()
    {
        for (int index = next++; index < count; index = next++) {
            job(index);
            if (++done == count)
                done.notify_one();
        }
    }

    int count;
    const std::function<void(int)>& job;
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
};

WorkerPool::WorkerPool(int threads)
{
    for (int other = 1; other < threads; ++other)
        m_threads.emplace_back(&WorkerPool::runWorker, this);
}

WorkerPool::~WorkerPool()
{
    post(nullptr);
    for (std::thread& thread : m_threads)
        thread.join();
}

void WorkerPool::forEach(int count, const std::function<void(int)>& job)
{
    const auto start = std::chrono::steady_clock::now();
    const auto batch = std::make_shared<Batch>(count, job);
    if (count > 1)
        post(batch);
    batch->work();
    for (int done = batch->done; done < count; done = batch->done)
        awaitChange(batch->done, done);
    if (count > 1)
        m_sharedTime += std::chrono::steady_clock::now() - start;
}

void WorkerPool::forEach(int count, const std::function<void(int)>& job, std::span<const Job> others)
{
    const auto first = static_cast<int>(others.size());
    forEach(first + count, [&](int index) { index < first ? others[index]() : job(index - first); });
}

void WorkerPool::post(std::shared_ptr<Batch> batch)
{
    {
        const std::lock_guard lock(m_mutex);
        m_batch = std::move(batch);
        ++m_posts;
    }
    m_posts.notify_all();
}

void WorkerPool::runWorker()
{
    for (int seen = 0;;) {
        awaitChange(m_posts, seen);
        std::shared_ptr<Batch> batch;
        {
            const std::lock_guard lock(m_mutex);
            batch = m_batch;
            seen = m_posts;
        }
        if (!batch)
            return;
        batch->work();
    }
}

} // namespace kamuro
