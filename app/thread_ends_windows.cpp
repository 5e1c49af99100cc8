#include <cxxabi.h>

namespace {

/// MinGW frees a thread's thread_local memory and runs the destructors of what is in it in the order of their
/// first use, which is that memory first. This is an earlier use of the destructors.
[[gnu::constructor(101)]] void runDestructorsFirst()
{
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace
