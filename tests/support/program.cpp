#include "tests/support/program.h"

#include "tests/support/samples.h"

#include <QStandardPaths>

namespace kamuro::test {

Program::Program()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    environment.insert("FFMPEG", QStandardPaths::findExecutable("ffmpeg"));
    environment.insert("PATH", m_programs.path() + QDir::listSeparator() + environment.value("PATH"));
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(m_folder.path());
}

Program::~Program()
{
    m_process.kill();
    m_process.waitForFinished();
}

QStringList Program::files(const QString& subfolder) const
{
    return QDir(file(subfolder))
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

void Program::replaceFfmpeg(const QByteArray& script)
{
    writeScript(m_programs.filePath("ffmpeg"), script);
}

void Program::start(const QStringList& arguments)
{
    m_process.start(QStringLiteral(KAMURO_PROGRAM), arguments);
}

int Program::wait()
{
    m_process.waitForFinished(-1);
    m_output = m_process.readAllStandardOutput();
    m_messages = QString::fromUtf8(m_process.readAllStandardError());
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

int Program::run(const QStringList& arguments)
{
    start(arguments);
    return wait();
}

void writeScript(const QString& path, const QByteArray& script)
{
    writeBytes(path, "#!/bin/sh\n" + script + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace kamuro::test
