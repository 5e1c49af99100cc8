#pragma once

#include "core/base/background_job.h"
#include "core/store/recovery_file.h"

#include <QTimer>

namespace kamuro {

/// Writes one recovery file in the background, a little after each change. Only forget() takes it away, so
/// any other end of the program leaves it to be recovered.
class RecoveryWriter : public QObject {
    Q_OBJECT

public:
    RecoveryWriter(const QString& folder, std::function<RecoveryFile::Content()> content);

    const QString& folder() const { return m_folder; }
    /// Further calls do not put the writing off, or steady work would never be kept.
    void writeSoon();
    /// Goes on with a recovery file that is written already.
    void adopt(const std::shared_ptr<RecoveryFile>& recoveryFile) { m_recoveryFile = recoveryFile; }
    /// Writes it at once and lets go of it, so that it can be recovered.
    Result<> leave();
    void forget();

signals:
    /// Once for a run of failures.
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
