#include "core/base/background_job.h"

#include <QPromise>

namespace kamuro {
namespace {

constexpr int progressSteps = 1000;
/// Work that was cancelled may still hold a thread.
constexpr int mostThreads = 4;

} // namespace

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(mostThreads);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundJob::finish);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, [this](int step) {
        if (m_running)
            emit progressed(static_cast<double>(step) / progressSteps);
    });
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundJob::start(const Work& work)
{
    Q_ASSERT(thread() == QThread::currentThread());
    cancel();
    m_running = true;
    const auto promise = std::make_shared<QPromise<Finish>>();
    promise->start();
    promise->setProgressRange(0, progressSteps);
    m_watcher.setFuture(promise->future());
    m_pool.start([promise, work] {
        promise->addResult(work(Progress([&promise](double done) {
            promise->setProgressValue(static_cast<int>(done * progressSteps));
            return !promise->isCanceled();
        })));
        promise->finish();
    });
}

void BackgroundJob::cancel()
{
    m_running = false;
    m_watcher.cancel();
    m_watcher.setFuture({});
}

bool BackgroundJob::wait(QDeadlineTimer time)
{
    if (!m_pool.waitForDone(static_cast<int>(time.remainingTime())))
        return false;
    finish();
    return true;
}

void BackgroundJob::finish()
{
    if (!m_running)
        return;
    const Finish rest = m_watcher.result();
    cancel();
    rest();
}

} // namespace kamuro
