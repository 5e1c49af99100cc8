#include "app/reader/capped_process.h"
#include "core/reader/reader_protocol.h"

#include <algorithm>
#include <sys/resource.h>

namespace kamuro::reader {

std::unique_ptr<QCoreApplication> startCapped(int& argc, char** argv)
{
    const rlimit noDump{0, 0};
    setrlimit(RLIMIT_CORE, &noDump);
    // A cap that is lower already cannot be raised.
    rlimit memory{};
    getrlimit(RLIMIT_DATA, &memory);
    memory.rlim_cur = memory.rlim_max = std::min<rlim_t>(memory.rlim_max, mostMemoryBytes);
    return setrlimit(RLIMIT_DATA, &memory) == 0 ? std::make_unique<QCoreApplication>(argc, argv) : nullptr;
}

} // namespace kamuro::reader
