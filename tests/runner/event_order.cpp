// Qt is not built for TSan, which therefore does not see the lock of an event queue. This tells it that an
// event is delivered after it was posted. Qt wakes the receiver's thread through GLib each time that it posts
// one.
#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char eventQueues = 0;

const bool deliveriesAreWatched =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** /*event*/) {
        __tsan_acquire(&eventQueues);
        return false;
    });

} // namespace

extern "C" void g_main_context_wakeup(void* context)
{
    static const auto wake = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "g_main_context_wakeup"));
    __tsan_release(&eventQueues);
    wake(context);
}

#endif
