#pragma once

#include "core/base/progress.h"
#include <QProcess>

namespace kamuro {

/// One run of the ffmpeg program. The destructor kills it if it is still running.
class Ffmpeg {
public:
    Ffmpeg() = default;

    ~Ffmpeg();
    Q_DISABLE_COPY_MOVE(Ffmpeg)

    /// A path as an argument that ffmpeg cannot mistake for an option or a URL.
    static QString local(const QString& path);

    Result<> start(const QStringList& arguments);
    /// Waits briefly for output. Returns nullopt once ffmpeg has exited and all output is read.
    std::optional<QByteArray> read();
    /// Blocks until ffmpeg has accepted the bytes. Returns false if it exits first, or on a cancel.
    bool write(QByteArrayView bytes, const Progress& progress = {});
    /// Closes ffmpeg's input and waits for it to exit. The error is its last message.
    Result<> finish(const Progress& progress = {});
    /// The start and the end of ffmpeg's log so far.
    const QString& messages();

private:
    QProcess m_process;
    QString m_messages;
};

} // namespace kamuro
