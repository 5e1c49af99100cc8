#include "tests/support/sandbox.h"

#include "app/editor/languages.h"
#include "widgets/controls/theme.h"

#include <QApplication>

namespace kamuro::test {

Sandbox::Sandbox()
{
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, m_home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + m_home.filePath("sound").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("bus").toUtf8());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + m_home.filePath("bus").toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Sandbox::dress()
{
    QApplication::setOrganizationName(QStringLiteral("kamuro"));
    installLanguage(QStringLiteral("en"), qApp);
    theme::install();
}

} // namespace kamuro::test
