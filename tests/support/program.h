#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace kamuro::test {

/// Runs the real program with no display, in a temporary folder of its own.
class Program {
public:
    /// These, the signals and the scripts are not for Windows.
    struct Caps {
        std::optional<quint64> fileBytes;
        /// With this the program is also killed after a minute of processor time.
        std::optional<quint64> memoryBytes;
    };

    Program();
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    QString file(const QString& name) const { return m_folder.filePath(name); }
    /// All that is in the folder, hidden or not.
    QStringList files(const QString& subfolder = QStringLiteral(".")) const;
    /// Puts a shell script in the place of ffmpeg. In it, $FFMPEG is the real one.
    void replaceFfmpeg(const QByteArray& script);

    void start(const QStringList& arguments, Caps caps);
    void start(const QStringList& arguments);
    void signal(int number);
    /// Gives the exit status, or -1 for a crash.
    int wait();
    int run(const QStringList& arguments, Caps caps);
    int run(const QStringList& arguments);

    const QByteArray& output() const { return m_output; }
    const QString& messages() const { return m_messages; }

private:
    QTemporaryDir m_folder;
    QTemporaryDir m_programs;
    QProcess m_process;
    QByteArray m_output;
    QString m_messages;
};

/// Writes an executable shell script.
void writeScript(const QString& path, const QByteArray& script);

} // namespace kamuro::test
