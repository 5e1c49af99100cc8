#include "tests/support/sound_server.h"

#include "tests/support/samples.h"

#include <QDir>
#include <QTest>

#include <csignal>

namespace kamuro::test {
namespace {

QString soundSocket()
{
    return qEnvironmentVariable("PULSE_SERVER").section(u':', 1);
}

void waitUntil(const std::function<bool()>& isDone)
{
    if (!QTest::qWaitFor(isDone, 20'000))
        qFatal("The sound server did not start.");
}

} // namespace

QStringList PrivateSoundServer::programsOf(Kind kind)
{
    return QStringList{"pactl", "parec"} + (kind == Kind::PulseAudio
                                                ? QStringList{"pulseaudio"}
                                                : QStringList{"pipewire", "pipewire-pulse", "wireplumber"});
}

QString PrivateSoundServer::control(const QStringList& arguments)
{
    QProcess pactl;
    pactl.start("pactl", arguments);
    pactl.waitForFinished();
    return QString::fromUtf8(pactl.readAllStandardOutput()).trimmed();
}

PrivateSoundServer::PrivateSoundServer(Kind kind)
{
    QFile::remove(soundSocket());
    if (kind == Kind::PulseAudio) {
        start("pulseaudio", {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                             "module-native-protocol-unix auth-anonymous=1 socket=" + soundSocket(), "-L",
                             "module-null-sink norewinds=1 rate=44100"});
        waitUntil([] { return control({"list", "short", "sinks"}).contains(u"null"); });
        return;
    }
    start("pipewire", {});
    waitUntil([this] { return QFile::exists(m_folder.filePath("pipewire-0")); });
    // The session manager is only to link streams, and not to look for real devices.
    for (const auto& [part, script] :
         {std::pair{"wireplumber/main.lua.d", R"(load_module("metadata") device_defaults.enable())"},
          {"wireplumber/bluetooth.lua.d", ""}}) {
        QDir(m_folder.path()).mkpath(part);
        writeBytes(m_folder.filePath(part) + "/90-enable-all.lua", script);
    }
    start("wireplumber", {});
    start("pipewire-pulse", {});
    QFile::link(m_folder.filePath("pulse/native"), soundSocket());
    waitUntil([] { return !control({"load-module", "module-null-sink", "sink_name=null"}).isEmpty(); });
}

PrivateSoundServer::~PrivateSoundServer()
{
    for (const std::unique_ptr<QProcess>& process : m_processes) {
        process->kill();
        process->waitForFinished();
    }
}

void PrivateSoundServer::signal(int number)
{
    ::kill(static_cast<pid_t>(m_processes.front()->processId()), number);
}

void PrivateSoundServer::start(const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        environment.insert(name, m_folder.path());
    QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
}

} // namespace kamuro::test
