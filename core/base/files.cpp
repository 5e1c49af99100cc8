#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include "core/base/destination.h"
#include "core/base/logging.h"
#include "core/base/write_all.h"
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>

namespace kamuro {

FileFingerprint FileFingerprint::of(const QString& path)
{
    // Only regular files are hashed, as reading a pipe would use up its content.
    const Result<QByteArray> bytes = QFileInfo(path).isFile() ? readBytes(path) : Error{};
    return {path,
            bytes ? QString::fromLatin1(QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex())
                  : QString()};
}

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    return {file.metadataChangeTime(), file.size()};
}

Result<QByteArray> readBytes(const QString& path)
{
    qCInfo(logFiles) << "reading" << path;
    if (QFileInfo(path).isDir())
        return Error{Tr::tr("this is a folder, not a file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    // A pipe reports no size, so an oversized file is detected by reading one byte more than the limit.
    QByteArray bytes =
        file.read(file.size() > 0 ? std::min(file.size(), limits::fileBytes + 1) : limits::fileBytes + 1);
    if (bytes.size() > limits::fileBytes)
        return Error{
            Tr::tr("the file is larger than the limit of %1 MB").arg(limits::fileBytes / 1024 / 1024)};

    return bytes;
}

Result<QString> readText(const QString& path)
{
    const Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return bytes.error();
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(*bytes);
    // Plain text is accepted even if it is named .xls. Only binary content, or markup that starts with <, can
    // be a workbook.
    if (decoder.hasError() || text.contains(QChar::Null) || text.startsWith(u'<')) {
        static const QRegularExpression workbook(QStringLiteral("spreadsheet|ms-excel|apple.numbers"));
        const QMimeDatabase types;
        if (types.mimeTypeForFileNameAndData(path, *bytes).name().contains(workbook) ||
            types.mimeTypeForData(*bytes).name().contains(workbook))
            return Error{Tr::tr("this is a workbook that Kamuro cannot read here; save it as XLSX or “CSV "
                                "UTF-8”, or copy its cells and paste them as a cue sheet")};
    }
    if (decoder.hasError()) {
        return Error{
            Tr::tr("line %1: this is not Unicode text (not UTF-8); save it as UTF-8, or for a spreadsheet, "
                   "paste "
                   "its cells as a cue sheet or save it as “CSV UTF-8”")
                .arg(QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1)};
    }
    return text;
}

Result<> writeFile(const QString& path, const QByteArray& bytes, const QStringList& protectedFiles)
{
    qCInfo(logFiles) << "writing" << bytes.size() << "bytes to" << path;
    QSaveFile file(realPath(path));
    Result<> result = checkDestination(path, protectedFiles);
    // writeAll() checks for a short write, after which commit() can still report success.
    if (result)
        result = file.open(QIODevice::WriteOnly) ? writeAll(file, bytes) : Error{file.errorString()};
    if (result && !file.commit())
        result = Error{file.errorString()};
    return result ? result : notSaved(path, result.error().message);
}

Result<> writeWithinLimit(const QString& path, const QByteArray& bytes, const QStringList& protectedFiles)
{
    if (bytes.size() > limits::fileBytes)
        return notSaved(
            path, Tr::tr("it would be larger than the limit of %1 MB").arg(limits::fileBytes / 1024 / 1024));
    return writeFile(path, bytes, protectedFiles);
}

bool takeUnlessHeld(QLockFile& lock)
{
    // A dead owner's process id may have been reused, so Qt is made to try to remove any lock file. That is
    // safe: the removal fails while a running owner holds the operating system's lock on it.
    lock.setStaleLockTime(std::chrono::milliseconds(1));
    return lock.tryLock();
}

Error notSaved(const QString& path, const QString& cause)
{
    return {aboutFile(path, QFileInfo(path).isFile()
                                ? Tr::tr("could not be saved (%1). The old file is unchanged.").arg(cause)
                                : Tr::tr("could not be saved (%1).").arg(cause))};
}

QString aboutFile(const QString& path, const QString& message)
{
    return QDir::toNativeSeparators(path) + ": " + message;
}

QString helperProgram(const QString& name)
{
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? name : beside;
}

} // namespace kamuro
