#include "tests/benchmarks/measures.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>
#include <malloc.h>

namespace kamuro::bench {
namespace {

double statusMegabytes(const QByteArray& key)
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(key) + key.size()).simplified().split(' ').first().toDouble() / 1024;
}

} // namespace

double megabytes()
{
    return statusMegabytes("VmRSS:");
}

double peakMegabytes()
{
    return statusMegabytes("VmHWM:");
}

void forgetPeak()
{
    malloc_trim(0);
    if (QFile marks(QStringLiteral("/proc/self/clear_refs")); marks.open(QIODevice::WriteOnly))
        marks.write("5");
}

} // namespace kamuro::bench

/// kamuro_bench [PART...]
int main(int argc, char** argv)
{
    using namespace kamuro::bench;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("none").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("none").toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("kamuro"));
    kamuro::theme::install();
    std::printf("%d threads\n", QThread::idealThreadCount());
    for (const auto& [name, part] : {std::pair<const char*, void (*)()>("renderer", benchRenderer),
                                     {"timeline", benchTimeline},
                                     {"music", benchMusic}}) {
        if (argc == 1 || QApplication::arguments().contains(name)) {
            std::printf("\n");
            part();
            std::fflush(stdout);
        }
    }
    return 0;
}
