#pragma once

#include "core/model/proceed.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace kamuro {

/// One long piece of work at a time, off the GUI thread. Starting another cancels the one before.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work gives what is then to be done in the GUI thread. That is left out after a cancel.
    using Work = std::function<std::function<void()>(const Proceed&)>;

    explicit BackgroundJob(QObject* parent = nullptr) : QObject(parent) {}

    void start(const Work& work);
    /// Returns when the work has stopped and cleared up.
    void cancel();
    bool running() const { return m_running; }

signals:
    void progressed(double done);

private:
    int m_serial = 0;
    bool m_running = false;
    std::jthread m_thread;
};

} // namespace kamuro
