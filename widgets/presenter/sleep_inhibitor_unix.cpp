#include "widgets/presenter/sleep_inhibitor.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusUnixFileDescriptor>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>
#endif

namespace kamuro {

#ifdef QT_DBUS_LIB
namespace {

constexpr std::chrono::milliseconds desktopPatience(3000);
constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalRequest = "org.freedesktop.portal.Request";
constexpr uint portalSuspend = 4;
constexpr uint portalIdle = 8;

QDBusPendingCall callService(const QDBusConnection& bus, const QString& service, const QString& path,
                             const QString& protocol, const QString& method, const QVariantList& arguments)
{
    QDBusMessage call = QDBusMessage::createMethodCall(service, path, protocol, method);
    call.setArguments(arguments);
    return bus.asyncCall(call, static_cast<int>(desktopPatience.count()));
}

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    return callService(QDBusConnection::sessionBus(), "org.freedesktop.ScreenSaver",
                       "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver", method, arguments);
}

QDBusPendingCall askPortal(uint flag, const QString& reason)
{
    // Without a token of its own, a second request could get the path of the first.
    static int tokens = 0;
    const QVariantMap options{{"reason", reason}, {"handle_token", QStringLiteral("kamuro%1").arg(++tokens)}};
    return callService(QDBusConnection::sessionBus(), portal, "/org/freedesktop/portal/desktop",
                       "org.freedesktop.portal.Inhibit", "Inhibit", {QString(), flag, options});
}

} // namespace

struct SleepInhibitor::Requests {
    using Handle = QDBusPendingReply<QDBusObjectPath>;

    explicit Requests(const QString& reason)
        : lock(callService(
              QDBusConnection::systemBus(), "org.freedesktop.login1", "/org/freedesktop/login1",
              "org.freedesktop.login1.Manager", "Inhibit",
              {QStringLiteral("sleep:idle"), QStringLiteral("Kamuro"), reason, QStringLiteral("block")})),
          cookie(callScreenSaver(QStringLiteral("Inhibit"), {QStringLiteral("org.kamuro.Kamuro"), reason})),
          suspend(askPortal(portalSuspend, reason)), idle(askPortal(portalIdle, reason))
    {
    }

    ~Requests()
    {
        cookie.waitForFinished();
        if (cookie.isValid())
            callScreenSaver(QStringLiteral("UnInhibit"), {cookie.value()});
        for (Handle* handle : {&suspend, &idle}) {
            handle->waitForFinished();
            if (handle->isValid())
                callService(QDBusConnection::sessionBus(), portal, handle->value().path(), portalRequest,
                            "Close", {});
        }
    }
    Q_DISABLE_COPY_MOVE(Requests)

    /// The portal's reply is only a handle. The result follows as a signal.
    bool isAnswered(const Handle& handle) const
    {
        return handle.isFinished() && (handle.isError() || verdicts.contains(handle.value().path()));
    }
    bool isGranted(const Handle& handle) const
    {
        return handle.isFinished() && handle.isValid() && verdicts.value(handle.value().path());
    }

    void wait() const
    {
        QEventLoop loop;
        QTimer poll;
        connect(&poll, &QTimer::timeout, &loop, [&] {
            if (deadline.hasExpired() ||
                (lock.isFinished() && cookie.isFinished() && isAnswered(suspend) && isAnswered(idle)))
                loop.quit();
        });
        poll.start(5);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }

    bool stopsSleep() const { return (lock.isFinished() && lock.isValid()) || isGranted(suspend); }
    /// A portal that cannot inhibit sleep has no session manager. It then reports the lock as inhibited even
    /// if there is no screensaver service.
    bool stopsLock() const
    {
        return (cookie.isFinished() && cookie.isValid()) || (isGranted(idle) && isGranted(suspend));
    }

    QDBusPendingReply<QDBusUnixFileDescriptor> lock; ///< It holds until the descriptor is closed.
    QDBusPendingReply<uint> cookie;
    Handle suspend;
    Handle idle;
    QHash<QString, bool> verdicts; ///< By the path of the handle.
    QDeadlineTimer deadline{desktopPatience};
};

SleepInhibitor::SleepInhibitor()
{
    QDBusConnection::sessionBus().connect({}, {}, portalRequest, QStringLiteral("Response"), this,
                                          SLOT(takeResponse(QDBusMessage)));
    m_requests = std::make_unique<Requests>(tr("Presenting a show"));
}

void SleepInhibitor::takeResponse(const QDBusMessage& message)
{
    m_requests->verdicts.insert(message.path(), message.arguments().value(0) == 0U);
}
#else
struct SleepInhibitor::Requests {
    static void wait() {}
    static bool stopsSleep() { return false; }
    static bool stopsLock() { return false; }
};

SleepInhibitor::SleepInhibitor() : m_requests(std::make_unique<Requests>()) {}
#endif

SleepInhibitor::~SleepInhibitor() = default;

SleepInhibitor::Stopped SleepInhibitor::waitForReplies()
{
    m_requests->wait();
    return {m_requests->stopsSleep(), m_requests->stopsLock()};
}

} // namespace kamuro
