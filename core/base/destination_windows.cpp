#include "core/base/destination.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUuid>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <QRegularExpression>
#include <shellapi.h>

namespace kamuro {
namespace {

bool isHeldOpen(const QString& path)
{
    const HANDLE file = CreateFileW(nativePath(path).c_str(), DELETE, 0, nullptr, OPEN_EXISTING,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

} // namespace

std::filesystem::path nativePath(const QString& path)
{
    // Without one of these prefixes, a path may have only 260 characters.
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    const QString prefixed = whole.startsWith(u"\\\\") ? "\\\\?\\UNC" + whole.mid(1) : "\\\\?\\" + whole;
    return prefixed.toStdWString();
}

QString realPath(const QString& path)
{
    // Windows takes ".." out of a path before it follows a link, so the links of folders make no difference.
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymbolicLink(); ++link)
        file.setFile(file.symLinkTarget());
    return file.absoluteFilePath();
}

Result<> checkSystemAllows(const QString& path)
{
    static const QRegularExpression drive(QStringLiteral("^[A-Za-z]:"));
    for (const QString& name : QDir::fromNativeSeparators(path).remove(drive).split(u'/')) {
        if (name != u"." && name != u".." && portableName(name) != name)
            return Error{Tr::tr("Windows does not allow the name “%1”").arg(name)};
    }
    // Virus scanners and the search index hold a file for a moment after it has changed.
    const QDeadlineTimer patience(std::chrono::milliseconds(500));
    while (isHeldOpen(path)) {
        if (patience.hasExpired())
            return Error{Tr::tr("another program has it open; close it there, or choose another name")};
        QThread::msleep(20);
    }
    return {};
}

Result<std::unique_ptr<QFile>> openScratchFile()
{
    const QString path = QDir::temp().filePath("kamuro-" + QUuid::createUuid().toString(QUuid::Id128));
    const int descriptor =
        _wopen(path.toStdWString().c_str(),
               _O_CREAT | _O_EXCL | _O_RDWR | _O_BINARY | _O_NOINHERIT | _O_TEMPORARY, 0600);
    auto file = std::make_unique<QFile>();
    if (descriptor < 0 || !file->open(descriptor, QIODevice::ReadWrite, QFile::AutoCloseHandle))
        return Error{aboutFile(QDir::tempPath(), qt_error_string())};
    return file;
}

Result<> putInTrash(const QString& path)
{
    // QFile::moveToTrash() uses a later interface, which Wine lacks. This one takes a list that ends in an
    // empty name.
    const std::wstring paths =
        QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()).toStdWString() + L'\0';
    SHFILEOPSTRUCTW deletion{.wFunc = FO_DELETE,
                             .pFrom = paths.c_str(),
                             .fFlags = FOF_ALLOWUNDO | FOF_WANTNUKEWARNING | FOF_NOCONFIRMATION |
                                       FOF_NOERRORUI | FOF_SILENT};
    const int problem = SHFileOperationW(&deletion);
    if (problem == 0 && deletion.fAnyOperationsAborted == 0)
        return {};
    return Error{qt_error_string(problem != 0 ? problem : ERROR_CANCELLED)};
}

} // namespace kamuro
