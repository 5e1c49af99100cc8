#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>

#include <QDir>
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
    const kamuro::test::Sandbox sandbox;
    // kamuro-reader is beside the real program.
    qputenv("PATH",
            (QFileInfo(KAMURO_PROGRAM).path() + QDir::listSeparator()).toLocal8Bit() + qgetenv("PATH"));
    const QApplication application(argc, argv);
    kamuro::test::Sandbox::dress();

    QStringList arguments = QApplication::arguments();
    const auto suite = kamuro::test::suites().find(arguments.value(1));
    if (suite == kamuro::test::suites().end()) {
        qCritical("Name a suite by its file, such as renderer_test.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(std::unique_ptr<QObject>(suite->second()).get(), arguments);
}
