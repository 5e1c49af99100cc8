#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/presenter/presenter.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <poll.h>
#include <unistd.h>

namespace kamuro::test {

class SleepInhibitorTest : public QObject {
    Q_OBJECT

    /// Stands for a service of the desktop while it lives. The sandbox has one address for both buses.
    struct Service : QDBusVirtualObject {
        using Answer = std::function<QVariant(const QDBusMessage&)>;

        Service(const QString& ownName, Answer ownAnswer) : name(ownName), answer(std::move(ownAnswer))
        {
            bus.registerService(name);
            bus.registerVirtualObject("/org/freedesktop", this, QDBusConnection::SubPath);
        }
        ~Service() override
        {
            bus.unregisterService(name);
            bus.unregisterObject("/org/freedesktop");
        }
        Q_DISABLE_COPY_MOVE(Service)

        QString introspect(const QString& /*path*/) const override { return {}; }
        bool handleMessage(const QDBusMessage& message, const QDBusConnection& /*connection*/) override
        {
            QMetaObject::invokeMethod(this, [this, message] {
                calls.append(message.member() + ' ' + message.arguments().value(0).toString());
                bus.send(message.member() == u"Inhibit" ? message.createReply(answer(message))
                                                        : message.createReply());
            });
            return true;
        }

        QString name;
        Answer answer;
        QStringList calls;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, name);
    };

    /// It gives a handle at once, and its verdict a little later.
    static std::unique_ptr<Service> portalGranting(uint flags)
    {
        const QString name = "org.freedesktop.portal.Desktop";
        return std::make_unique<Service>(name, [=](const QDBusMessage& call) {
            const uint asked = call.arguments().at(1).toUInt();
            const QString handle = "/org/freedesktop/portal/desktop/request/" + QString::number(asked);
            QDBusMessage response =
                QDBusMessage::createSignal(handle, "org.freedesktop.portal.Request", "Response");
            response << ((asked & ~flags) == 0 ? 0U : 2U) << QVariantMap();
            QTimer::singleShot(100, qApp, [=] { QDBusConnection(name).send(response); });
            return QVariant::fromValue(QDBusObjectPath(handle));
        });
    }

    static QString riskOf(SleepInhibitor&& inhibitor) { return inhibitor.checkAgreed().errorMessage(); }

    QTemporaryDir m_folder;
    QProcess m_bus;

private slots:
    void initTestCase()
    {
        KAMURO_NEEDS("dbus-daemon");
        // With the usual settings the bus would start the real services of this machine.
        writeBytes(m_folder.filePath("bus.conf"),
                   "<busconfig><listen>" + qgetenv("DBUS_SESSION_BUS_ADDRESS") +
                       "</listen><policy context='default'><allow own='*'/><allow "
                       "send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        m_bus.start("dbus-daemon",
                    {"--nofork", "--print-address", "--config-file=" + m_folder.filePath("bus.conf")});
        QVERIFY(m_bus.waitForReadyRead());
    }

    void cleanupTestCase()
    {
        m_bus.kill();
        m_bus.waitForFinished();
    }

    void thePortalHoldsBothOffForTheShow()
    {
        const auto portal = portalGranting(4 | 8);
        Presenter shown({showFrom(R"("title": "A")")}, {.start = PresenterOptions::Start::OnSpace});
        QVERIFY(shown.checkStaysAwake());
        shown.start(QApplication::primaryScreen());
        QCOMPARE(portal->calls.count("Close "), 0);
        shown.close();
        QTRY_COMPARE(portal->calls.count("Close "), 2);
    }

    void aRefusalInTheResponseIsNoConsent()
    {
        KAMURO_SAYS(riskOf({}), "cannot keep this machine awake");
        const auto portal = portalGranting(8);
        KAMURO_SAYS(riskOf({}), "cannot keep this machine awake");
    }

    void logindAndTheScreensaverStandInForThePortal()
    {
        const auto portal = portalGranting(8);
        std::array<int, 2> ends{};
        const Service logind("org.freedesktop.login1", [&](const QDBusMessage&) {
            const bool isOpen = pipe(ends.data()) == 0;
            const QDBusUnixFileDescriptor lock(isOpen ? ends[1] : -1);
            close(ends[1]);
            return QVariant::fromValue(lock);
        });
        KAMURO_SAYS(riskOf({}), "cannot keep this screen from locking");
        QCOMPARE(logind.calls, QStringList{"Inhibit sleep:idle"});

        const Service saver("org.freedesktop.ScreenSaver", [](const QDBusMessage&) { return QVariant(77U); });
        const auto isReleased = [&] {
            pollfd watched{ends[0], POLLIN, 0};
            return poll(&watched, 1, 0) == 1;
        };
        {
            SleepInhibitor inhibitor;
            QVERIFY(inhibitor.checkAgreed() && !isReleased());
        }
        QTRY_VERIFY(isReleased());
        QTRY_COMPARE(saver.calls, (QStringList{"Inhibit org.kamuro.Kamuro", "UnInhibit 77"}));
    }
};

const bool sleepInhibitorTestAdded = addSuite<SleepInhibitorTest>();

} // namespace kamuro::test

#include "sleep_inhibitor_unix_test.moc"
