#pragma once

#include "core/base/result.h"

#include <QObject>

#include <memory>

class QDBusMessage;

namespace kamuro {

/// Keeps the machine from sleeping and the screen from locking for as long as it lives. On Linux it asks
/// logind, the screensaver and the portal, as no one of them does both on every desktop, and in a build
/// without D-Bus it does nothing.
class SleepInhibitor : public QObject {
    Q_OBJECT

public:
    SleepInhibitor();
    ~SleepInhibitor() override;

    /// Waits up to a few seconds for the replies. If sleep or locking is not inhibited, the error says how to
    /// turn it off by hand.
    Result<> checkAgreed();

#ifdef QT_DBUS_LIB
private slots:
    void takeResponse(const QDBusMessage& message);
#endif

private:
    struct Requests;
    struct Stopped {
        bool sleep = false;
        bool lock = false;
    };

    Stopped waitForReplies();

    std::unique_ptr<Requests> m_requests;
};

} // namespace kamuro
