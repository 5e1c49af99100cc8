#include "app/commands/process.h"

#include <QFont>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace kamuro {

void prepareProcess()
{
    // Results are the same bytes on every system, and the console shows them as UTF-8 until the program ends.
    _setmode(_fileno(stdout), _O_BINARY);
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    });
    // Windows has no family of this name, which a text without a font asks for.
    QFont::insertSubstitution(QStringLiteral("Sans Serif"), QStringLiteral("DejaVu Sans"));
}

bool hasDisplay()
{
    return true;
}

bool prefersOffscreen()
{
    // It would have none of the system's fonts.
    return false;
}

} // namespace kamuro
