#include "widgets/presenter/sleep_inhibitor.h"

#include <qt_windows.h>

namespace kamuro {

struct SleepInhibitor::Requests {
    explicit Requests(std::wstring why)
    {
        REASON_CONTEXT reason{POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING};
        reason.Reason.SimpleReasonString = why.data();
        request = PowerCreateRequest(&reason);
        stopped = {PowerSetRequest(request, PowerRequestSystemRequired) != 0,
                   PowerSetRequest(request, PowerRequestDisplayRequired) != 0};
    }
    ~Requests() { CloseHandle(request); }
    Q_DISABLE_COPY_MOVE(Requests)

    HANDLE request = nullptr; ///< It holds until it is closed.
    Stopped stopped;
};

SleepInhibitor::SleepInhibitor()
    : m_requests(std::make_unique<Requests>(tr("Presenting a show").toStdWString()))
{
}

SleepInhibitor::~SleepInhibitor() = default;

SleepInhibitor::Stopped SleepInhibitor::waitForReplies()
{
    return m_requests->stopped;
}

} // namespace kamuro
