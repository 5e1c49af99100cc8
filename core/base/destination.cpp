#include "core/base/destination.h"

#include "core/base/tr.h"
#include <QDir>
#include <QRegularExpression>

namespace kamuro {

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code problem;
    return std::filesystem::equivalent(nativePath(first), nativePath(second), problem);
}

Result<> checkDestination(const QString& path, const QStringList& inputs)
{
    const QFileInfo file(realPath(path));
    if (file.isSymbolicLink())
        return Error{Tr::tr("its links lead in a circle")};
    if (!file.exists())
        return checkSystemAllows(path);
    if (file.isDir())
        return Error{Tr::tr("it is a folder")};
    if (!file.isFile())
        return Error{Tr::tr("it is not an ordinary file")};
    for (const QString& input : inputs) {
        if (isSameFile(path, input))
            return Error{Tr::tr("it would replace “%1”, which the show is made from; choose another name")
                             .arg(QFileInfo(input).fileName())};
    }
    return file.isWritable() ? checkSystemAllows(path) : Error{Tr::tr("it is read-only")};
}

QString freeStem(const QString& name, const std::function<bool(const QString&)>& isTaken)
{
    QString stem = name;
    for (int number = 2; isTaken(stem); ++number)
        stem = name + u' ' + QString::number(number);
    return stem;
}

QString freePath(const QString& path)
{
    const QFileInfo wanted(path);
    const QString ending = wanted.fileName().mid(wanted.completeBaseName().size());
    const auto pathOf = [&](const QString& stem) {
        return stem == wanted.completeBaseName() ? path : wanted.dir().filePath(stem + ending);
    };
    return pathOf(freeStem(wanted.completeBaseName(), [&](const QString& stem) {
        return QFileInfo::exists(pathOf(stem)) || QFileInfo(pathOf(stem)).isSymLink();
    }));
}

QString portableName(QString name)
{
    // What Windows forbids in a name, and a dot or a space at its end, which Windows drops.
    static const QRegularExpression forbidden(QStringLiteral(R"([/\\:*?"<>|\x00-\x1f]|[. ]$)"));
    // The names of Windows' devices, with any ending.
    static const QRegularExpression device(
        QStringLiteral(R"(^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³])(?= *(\.|$)))"),
        QRegularExpression::CaseInsensitiveOption);
    return name.replace(forbidden, QStringLiteral("_")).replace(device, QStringLiteral("\\1_"));
}

QString fileNameFor(QString name, const char* ending)
{
    name.truncate(60);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    if (name.startsWith(u'.'))
        name.front() = u'_';
    return portableName(name + QLatin1String(ending));
}

} // namespace kamuro
