#include "core/document/recovery_writer.h"

namespace kamuro {

RecoveryWriter::RecoveryWriter(const QString& folder, std::function<RecoveryFile::Content()> content)
    : m_folder(folder), m_content(std::move(content))
{
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::seconds(2));
    connect(&m_due, &QTimer::timeout, this, &RecoveryWriter::write);
}

void RecoveryWriter::writeSoon()
{
    if (!m_due.isActive())
        m_due.start();
}

void RecoveryWriter::stop()
{
    m_due.stop();
    m_job.cancel();
    // A write in progress could otherwise finish after the file is deleted or rewritten.
    m_job.wait();
}

Result<> RecoveryWriter::writeAndRelease()
{
    stop();
    const std::shared_ptr<RecoveryFile> recoveryFile =
        m_recoveryFile ? m_recoveryFile : RecoveryFile::startIn(m_folder);
    m_recoveryFile.reset();
    return recoveryFile->write(m_content());
}

void RecoveryWriter::discard()
{
    stop();
    if (m_recoveryFile)
        m_recoveryFile->discard();
    m_recoveryFile.reset();
}

void RecoveryWriter::write()
{
    if (m_job.running()) {
        m_due.start();
        return;
    }
    if (!m_recoveryFile)
        m_recoveryFile = RecoveryFile::startIn(m_folder);
    m_job.start([this, recoveryFile = m_recoveryFile,
                 content = m_content()](const Progress&) -> std::function<void()> {
        return [this, result = recoveryFile->write(content)] {
            const bool wasFailing = m_failing;
            m_failing = !result;
            if (!result && !wasFailing)
                emit failed(result.error().message);
            if (!result)
                writeSoon();
        };
    });
}

} // namespace kamuro
