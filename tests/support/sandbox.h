#pragma once

#include <QTemporaryDir>

namespace kamuro::test {

/// While there is one, made before the application, nothing reaches the settings, the library, the desktop
/// or the speakers of whoever runs the program.
class Sandbox {
public:
    Sandbox();

    /// Makes the application, once there is one, look and speak like the editor.
    static void dress();

private:
    QTemporaryDir m_home;
};

} // namespace kamuro::test
