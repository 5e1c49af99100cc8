#include "app/reader/capped_process.h"
#include "core/reader/reader_protocol.h"

#include <QGuiApplication>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace kamuro::reader {

std::unique_ptr<QCoreApplication> startCapped(int& argc, char** argv)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = mostMemoryBytes;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    if (SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0 ||
        AssignProcessToJobObject(job, GetCurrentProcess()) == 0)
        return nullptr;
    // Qt draws the text of an SVG here, and needs fonts for it.
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace kamuro::reader
