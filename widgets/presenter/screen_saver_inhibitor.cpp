#include "widgets/presenter/screen_saver_inhibitor.h"

#include "core/base/tr.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusPendingReply>
#endif

namespace kamuro {

#ifdef QT_DBUS_LIB
namespace {

QDBusPendingCall callDesktop(const QString& service, const QString& path, const QString& protocol,
                             const QString& method, const QVariantList& arguments)
{
    constexpr int patienceMs = 2000;
    QDBusMessage call = QDBusMessage::createMethodCall(service, path, protocol, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call, patienceMs);
}

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    return callDesktop("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                       "org.freedesktop.ScreenSaver", method, arguments);
}

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr uint suspendAndIdle = 4 | 8;

} // namespace

/// Only the portal stops suspend everywhere. The screensaver is asked too, for desktops without a portal.
struct ScreenSaverInhibitor::Request {
    ~Request()
    {
        cookie.waitForFinished();
        if (cookie.isValid())
            callScreenSaver(QStringLiteral("UnInhibit"), {cookie.value()});
        if (isGranted())
            callDesktop(portal, handle.value().path(), "org.freedesktop.portal.Request", "Close", {});
    }

    bool isGranted()
    {
        handle.waitForFinished();
        return handle.isValid();
    }

    QString reason = Tr::tr("Presenting a show");
    QDBusPendingReply<uint> cookie =
        callScreenSaver(QStringLiteral("Inhibit"), {QStringLiteral("org.kamuro.Kamuro"), reason});
    QDBusPendingReply<QDBusObjectPath> handle =
        callDesktop(portal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Inhibit", "Inhibit",
                    {QString(), suspendAndIdle, QVariantMap{{"reason", reason}}});
};
#else
struct ScreenSaverInhibitor::Request {
    static bool isGranted() { return false; }
};
#endif

ScreenSaverInhibitor::ScreenSaverInhibitor() : m_request(std::make_unique<Request>()) {}

ScreenSaverInhibitor::~ScreenSaverInhibitor() = default;

Failure ScreenSaverInhibitor::risk() const
{
    if (m_request->isGranted())
        return {};
    return Error{
        Tr::tr("Kamuro cannot keep this machine awake. Turn off sleep and the screen lock for the show.")};
}

} // namespace kamuro
