#include "core/store/recovery_file.h"

#include "core/store/kamuro_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace kamuro {

RecoveryFile::RecoveryFile(const QString& path) : m_path(path), m_lock(path + ".lock")
{
    takeUnlessHeld(m_lock);
}

std::shared_ptr<RecoveryFile> RecoveryFile::startIn(const QString& folder)
{
    QDir(folder).mkpath(QStringLiteral("."));
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return std::make_shared<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".draft"));
}

QList<std::shared_ptr<RecoveryFile>> RecoveryFile::abandonedIn(const QString& folder)
{
    QList<std::shared_ptr<RecoveryFile>> recoveryFiles;
    for (const QFileInfo& found :
         QDir(folder).entryInfoList({QStringLiteral("*.draft")}, QDir::Files, QDir::Time)) {
        if (const auto recoveryFile = std::make_shared<RecoveryFile>(found.filePath());
            recoveryFile->m_lock.isLocked() && QFileInfo::exists(recoveryFile->m_path))
            recoveryFiles.append(recoveryFile);
    }
    return recoveryFiles;
}

QDateTime RecoveryFile::written() const
{
    return QFileInfo(m_path).lastModified();
}

Result<RecoveryFile::Content> RecoveryFile::read(const Progress& progress) const
{
    const Result<QString> text = readText(m_path);
    const Result<KamuroFile> file = text ? parseKamuroText(text->section(u'\n', 1), progress) : text.error();
    if (!file)
        return Error{aboutFile(m_path, file.error().message)};
    const QJsonDocument origin = QJsonDocument::fromJson(text->section(u'\n', 0, 0).toUtf8());
    return Content{file->show() != nullptr ? *file->show() : Show{.presets = file->presets()},
                   {origin[u"path"].toString(), origin[u"digest"].toString()},
                   origin[u"source"].toString()};
}

Result<> RecoveryFile::write(const Content& content) const
{
    // The origin is the first line of the same file, so that a crash cannot separate it from the show.
    const QJsonDocument origin(
        {{"path", content.origin.path}, {"digest", content.origin.digest}, {"source", content.source}});
    return writeWithinLimit(m_path, origin.toJson(QJsonDocument::Compact) + '\n' + showText(content.show));
}

void RecoveryFile::discard() const
{
    QFile::remove(m_path);
}

} // namespace kamuro
