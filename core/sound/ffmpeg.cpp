#include "core/sound/ffmpeg.h"

#include "core/base/files.h"
#include "core/base/logging.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace kamuro {
namespace {

/// How long to wait for ffmpeg between checks for a cancel.
constexpr int patienceMs = 100;

} // namespace

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString Ffmpeg::local(const QString& path)
{
    return "file:" + QFileInfo(path).absoluteFilePath();
}

Result<> Ffmpeg::start(const QStringList& arguments)
{
    qCInfo(logPrograms) << "ffmpeg" << arguments;
    m_process.start(helperProgram(QStringLiteral("ffmpeg")),
                    QStringList{"-hide_banner", "-nostdin", "-nostats"} + arguments);
    if (m_process.waitForStarted(-1))
        return {};
    return Error{Tr::tr("Kamuro needs the program ffmpeg for music and video, and could not start it. "
                        "Install ffmpeg and try again.")};
}

std::optional<QByteArray> Ffmpeg::read()
{
    m_process.waitForReadyRead(patienceMs);
    QByteArray bytes = m_process.readAllStandardOutput();
    if (bytes.isEmpty() && m_process.state() == QProcess::NotRunning)
        return {};
    return bytes;
}

bool Ffmpeg::write(QByteArrayView bytes, const Progress& progress)
{
    if (m_process.state() != QProcess::Running)
        return false;
    // write() never blocks, so without the wait every frame would queue up in memory.
    m_process.write(bytes.data(), bytes.size());
    while (m_process.bytesToWrite() > 0) {
        const bool took = m_process.waitForBytesWritten(patienceMs);
        const bool isGone = !took && m_process.error() != QProcess::Timedout;
        if (isGone || m_process.state() != QProcess::Running || progress.isCancelled())
            return false;
    }
    return true;
}

Result<> Ffmpeg::finish(const Progress& progress)
{
    m_process.closeWriteChannel();
    while (m_process.state() != QProcess::NotRunning) {
        if (progress.isCancelled())
            return cancelled();
        m_process.waitForFinished(patienceMs);
    }
    if (m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0)
        return {};
    qCInfo(logPrograms) << "ffmpeg ended with" << m_process.exitCode() << messages();
    const QString last = messages().trimmed().section(u'\n', -1);
    return Error{last.isEmpty() ? Tr::tr("ffmpeg was stopped") : last};
}

const QString& Ffmpeg::messages()
{
    constexpr qsizetype kept = 32'000;
    m_messages += QString::fromUtf8(m_process.readAllStandardError());
    if (m_messages.size() > 2 * kept)
        m_messages.remove(kept, m_messages.size() - 2 * kept);
    return m_messages;
}

} // namespace kamuro
