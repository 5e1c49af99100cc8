#include "core/io/staging.h"

#include "core/model/tr.h"

#include <filesystem>

namespace kamuro {

Staging::Staging(const QString& target)
    : m_folder(QFileInfo(target).absoluteDir()), m_inside(m_folder.filePath(QStringLiteral(".kamuro-XXXXXX")))
{
}

Failure Staging::problem() const
{
    return m_inside.isValid() ? Failure() : Error{m_inside.errorString()};
}

Failure Staging::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
               ? Failure()
               : Error{file.errorString()};
}

Failure Staging::publish(const QStringList& names) const
{
    for (const QString& name : names) {
        if (QFileInfo(m_folder, name).isDir())
            return Error{Tr::tr("%1 is a folder").arg(name)};
    }
    for (const QString& name : names) {
        std::error_code problem;
        std::filesystem::rename(QFileInfo(path(name)).filesystemFilePath(),
                                QFileInfo(m_folder, name).filesystemFilePath(), problem);
        if (problem)
            return Error{QString::fromStdString(problem.message())};
    }
    return {};
}

} // namespace kamuro
