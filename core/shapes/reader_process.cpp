#include "core/shapes/reader_process.h"

#include "core/shapes/reader_protocol.h"
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace kamuro {

Result<QByteArray> runReader(const QList<NamedBytes>& files, int mostSeconds, const Progress& progress)
{
    const QString name = QStringLiteral("kamuro-reader");
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    QStringList names;
    for (const NamedBytes& file : files)
        names.append(file.name);
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(beside.isEmpty() ? name : beside, names);
    if (!process.waitForStarted(-1))
        return Error{Tr::tr("the program kamuro-reader, which comes with Kamuro, could not be started")};
    for (const NamedBytes& file : files) {
        const auto size = static_cast<std::uint32_t>(file.bytes.size());
        process.write(reinterpret_cast<const char*>(&size), sizeof size);
        process.write(file.bytes);
    }
    process.closeWriteChannel();
    constexpr int patience = 50;
    const QDeadlineTimer deadline{std::chrono::seconds(mostSeconds)};
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(patience)) {
        if (!deadline.hasExpired() && !progress.isCancelled())
            continue;
        process.kill();
        process.waitForFinished(-1);
        return deadline.hasExpired()
                   ? Error{Tr::tr("it takes more than %1 seconds to read; simplify it").arg(mostSeconds)}
                   : cancelled();
    }
    const auto ended = [&](reader::Status status) {
        return process.exitStatus() == QProcess::NormalExit && process.exitCode() == static_cast<int>(status);
    };
    if (ended(reader::Status::Done))
        return process.readAllStandardOutput();
    if (ended(reader::Status::Empty))
        return Error{Tr::tr("there is nothing in it")};
    if (ended(reader::Status::TooLarge))
        return Error{Tr::tr("it has more triangles than the limit of %1").arg(reader::mostTriangles)};
    return Error{Tr::tr("it is damaged or empty, or needs too much memory to be read")};
}

} // namespace kamuro
