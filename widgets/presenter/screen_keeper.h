#pragma once

#include <QDBusPendingReply>

namespace kamuro {

/// Holds off the screensaver for as long as it lives, on desktops that follow the freedesktop.org protocol.
class ScreenKeeper {
public:
    ScreenKeeper();
    ~ScreenKeeper();
    Q_DISABLE_COPY_MOVE(ScreenKeeper)

private:
    QDBusPendingReply<uint> m_cookie;
};

} // namespace kamuro
