#include "tests/support/suite.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>
#include <QTranslator>

#include <map>

namespace kamuro::test {
namespace {

std::map<QString, std::function<QObject*()>>& suites()
{
    static std::map<QString, std::function<QObject*()>> all;
    return all;
}

} // namespace

bool addSuite(const char* file, std::function<QObject*()> make)
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

} // namespace kamuro::test

/// kamuro_tests SUITE [Qt Test's arguments]
int main(int argc, char** argv)
{
    // Nothing that a test does reaches the settings, the library the desktop or the speakers of whoever runs
    // it.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("sound").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("bus").toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("kamuro"));
    QTranslator plurals;
    if (plurals.load(QStringLiteral(":/translations/kamuro_en")))
        QApplication::installTranslator(&plurals);
    kamuro::theme::install();

    QStringList arguments = QApplication::arguments();
    const auto suite = kamuro::test::suites().find(arguments.value(1));
    if (suite == kamuro::test::suites().end()) {
        qCritical("Name a suite by its file, such as renderer_test.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(std::unique_ptr<QObject>(suite->second()).get(), arguments);
}
