#include "tests/support/sandbox.h"

#include "app/editor/languages.h"
#include "widgets/controls/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

namespace kamuro::test {

Sandbox::Sandbox()
{
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, m_home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + m_home.filePath("sound").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("bus").toUtf8());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + m_home.filePath("bus").toUtf8());
#ifdef Q_OS_WIN
    // Windows takes neither its settings nor its folders from the environment.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
    QStandardPaths::setTestModeEnabled(true);
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Sandbox::dress()
{
    QApplication::setOrganizationName(QStringLiteral("kamuro"));
    installLanguage(QStringLiteral("en"), qApp);
    theme::install();
}

} // namespace kamuro::test
