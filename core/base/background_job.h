#pragma once

#include "core/base/progress.h"
#include <QFutureWatcher>
#include <QThreadPool>

namespace kamuro {

/// One long piece of work at a time, off the GUI thread. Starting another cancels the one before.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs in the GUI thread with the result of the work. It is not called after a cancel.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Progress&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Cancels, and waits.
    ~BackgroundJob() override;

    void start(const Work& work);
    /// Returns at once. The work goes on until it next reports its progress.
    void cancel();
    /// Blocks until all work has stopped, cancelled work too, and then calls the pending Finish. Returns
    /// false if `time` runs out first.
    bool wait(QDeadlineTimer time = QDeadlineTimer::Forever);
    bool running() const { return m_running; }

signals:
    void progressed(double done);

private:
    void finish();

    bool m_running = false;
    QFutureWatcher<Finish> m_watcher;
    /// Not the global pool, on which QPainter waits for its large fills.
    QThreadPool m_pool;
};

} // namespace kamuro
