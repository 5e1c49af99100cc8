#include "app/commands/process.h"

#include <algorithm>
#include <array>
#include <csignal>

namespace kamuro {

void prepareProcess()
{
    // A write past a limit on file sizes should fail with a message, not kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

bool prefersOffscreen()
{
    // Fonts need a GUI application, which aborts without a display on any other platform.
    return true;
}

} // namespace kamuro
