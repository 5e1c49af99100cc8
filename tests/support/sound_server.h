#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace kamuro::test {

/// A sound server of the test's own at the sandbox's address, with a null device named "null".
class PrivateSoundServer {
public:
    enum class Kind : std::uint8_t { PulseAudio, PipeWire };

    static QStringList programsOf(Kind kind);
    /// Runs pactl, and gives its output.
    static QString control(const QStringList& arguments);

    /// It returns when the device is there.
    explicit PrivateSoundServer(Kind kind = Kind::PulseAudio);
    ~PrivateSoundServer();
    Q_DISABLE_COPY_MOVE(PrivateSoundServer)

    void signal(int number);

private:
    void start(const QString& program, const QStringList& arguments);

    QTemporaryDir m_folder;
    std::vector<std::unique_ptr<QProcess>> m_processes;
};

} // namespace kamuro::test
