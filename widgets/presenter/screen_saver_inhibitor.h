#pragma once

#include "core/base/result.h"

#include <memory>

namespace kamuro {

/// Keeps the machine from sleeping and locking for as long as it lives, on desktops that follow the
/// freedesktop.org protocols. In a build without D-Bus it does nothing.
class ScreenSaverInhibitor {
public:
    ScreenSaverInhibitor();
    ~ScreenSaverInhibitor();
    Q_DISABLE_COPY_MOVE(ScreenSaverInhibitor)

    /// Waits for the desktop to answer, and tells what to do by hand if it has not agreed.
    Failure risk() const;

private:
    struct Request;

    std::unique_ptr<Request> m_request;
};

} // namespace kamuro
