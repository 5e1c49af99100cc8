#include "core/store/library_folder.h"

#include "core/base/destination.h"
#include "core/base/tr.h"

#include <QDir>

namespace kamuro {

QList<std::pair<QString, FileStamp>> LibraryFolder::files() const
{
    QList<std::pair<QString, FileStamp>> found;
    for (const QFileInfo& file : QDir(m_path).entryInfoList({QStringLiteral("*") + m_ending}, QDir::Files,
                                                            QDir::Name | QDir::LocaleAware))
        found.append({file.filePath(), FileStamp::of(file.filePath())});
    return found;
}

QString LibraryFolder::freePathFor(const QString& name) const
{
    const QDir folder(m_path);
    folder.mkpath(QStringLiteral("."));
    return freePath(folder.filePath(fileNameFor(name, m_ending)));
}

Result<> LibraryFolder::moveToTrash(const QString& path, const QString& name)
{
    const Result<> result = putInTrash(path);
    if (result)
        return {};
    return Error{
        Tr::tr("“%1” could not be put in the trash (%2), so it was kept.").arg(name, result.error().message)};
}

} // namespace kamuro
