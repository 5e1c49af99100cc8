#pragma once

#include "core/base/background_job.h"
#include "core/store/recovery_file.h"

#include <QTimer>

namespace kamuro {

/// Writes one recovery file in the background, shortly after each change. Only discard() deletes the file, so
/// it remains after any other exit.
class RecoveryWriter : public QObject {
    Q_OBJECT

public:
    RecoveryWriter(const QString& folder, std::function<RecoveryFile::Content()> content);

    const QString& folder() const { return m_folder; }
    /// Further calls do not restart the timer, or nothing would be written during continuous editing.
    void writeSoon();
    /// Continues with an existing recovery file.
    void adopt(const std::shared_ptr<RecoveryFile>& recoveryFile) { m_recoveryFile = recoveryFile; }
    /// Writes the file at once and releases it, so that it can be recovered.
    Result<> writeAndRelease();
    void discard();

signals:
    /// Emitted once for consecutive failures.
    void failed(const QString& cause);

private:
    void write();
    void stop();

    QString m_folder;
    std::function<RecoveryFile::Content()> m_content;
    std::shared_ptr<RecoveryFile> m_recoveryFile;
    bool m_failing = false;
    QTimer m_due;
    BackgroundJob m_job;
};

} // namespace kamuro
