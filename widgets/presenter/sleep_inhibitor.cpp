#include "widgets/presenter/sleep_inhibitor.h"

namespace kamuro {

Result<> SleepInhibitor::checkAgreed()
{
    const Stopped stopped = waitForReplies();
    if (stopped.sleep && stopped.lock)
        return {};
    if (stopped.sleep)
        return Error{tr("Kamuro cannot keep this screen from locking. Turn off the screensaver and the lock "
                        "for the show.")};
    return Error{
        tr("Kamuro cannot keep this machine awake. Turn off sleep and the screen lock for the show.")};
}

} // namespace kamuro
