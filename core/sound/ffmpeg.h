#pragma once

#include "core/base/progress.h"
#include <QProcess>

namespace kamuro {

/// One run of the ffmpeg program. It is killed if it is still running at the end.
class Ffmpeg {
public:
    Ffmpeg() = default;

    ~Ffmpeg();
    Q_DISABLE_COPY_MOVE(Ffmpeg)

    /// A path as an argument that can be taken for neither an option nor an address.
    static QString local(const QString& path);

    Result<> start(const QStringList& arguments);
    /// Waits a moment for output. Gives nothing once the program has ended and all is read.
    std::optional<QByteArray> read();
    /// Returns when the program has taken the bytes; false if it has ended instead, or on a cancel.
    bool write(QByteArrayView bytes, const Progress& progress = {});
    /// Ends its input and waits for it. The error is the last thing that it said.
    Result<> finish(const Progress& progress = {});
    /// The first and the latest of what it has said so far.
    const QString& messages();

private:
    QProcess m_process;
    QString m_messages;
};

} // namespace kamuro
