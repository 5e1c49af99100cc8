#include "tests/support/program.h"

#include <csignal>
#include <sys/resource.h>

namespace kamuro::test {

void Program::start(const QStringList& arguments, Caps caps)
{
    m_process.setChildProcessModifier([caps] {
        const auto cap = [](auto resource, rlim_t most) {
            const rlimit limit{most, most};
            setrlimit(resource, &limit);
        };
        if (caps.fileBytes)
            cap(RLIMIT_FSIZE, *caps.fileBytes);
#ifndef __SANITIZE_ADDRESS__ // Its shadow memory alone is past any cap.
        if (caps.memoryBytes) {
            cap(RLIMIT_DATA, *caps.memoryBytes);
            cap(RLIMIT_CPU, 60);
        }
#endif
    });
    start(arguments);
    m_process.setChildProcessModifier({});
}

int Program::run(const QStringList& arguments, Caps caps)
{
    start(arguments, caps);
    return wait();
}

void Program::signal(int number)
{
    if (m_process.waitForStarted())
        kill(static_cast<pid_t>(m_process.processId()), number);
}

} // namespace kamuro::test
