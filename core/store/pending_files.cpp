#include "core/store/pending_files.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/base/logging.h"
#include "core/base/tr.h"
#include "core/base/write_all.h"
#include <QRegularExpression>
#include <QUuid>
#include <ranges>

namespace kamuro {
namespace {

constexpr QLatin1String pendingPrefix(".kamuro-export-");
constexpr QLatin1String lockEnding(".lock");
/// A folder with a file of this name is never removed.
constexpr QLatin1String keepMark("keep");

/// The nearest existing folder above a file, which is on the same volume as the file.
QDir nearestFolder(const QString& path)
{
    QString folder = QFileInfo(realPath(path)).path();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path())
        folder = QFileInfo(folder).path();
    return folder;
}

/// A folder is locked before it is made, so one whose lock can be taken has been abandoned.
void removeAbandonedIn(const QDir& folder)
{
    static const QRegularExpression ours(u'^' + QRegularExpression::escape(pendingPrefix) + "[0-9a-f]{32}$");
    for (const QFileInfo& found :
         folder.entryInfoList({pendingPrefix + u'*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QLockFile lock(found.filePath() + lockEnding);
        if (found.fileName().contains(ours) && !QDir(found.filePath()).exists(keepMark) &&
            takeUnlessHeld(lock))
            QDir(found.filePath()).removeRecursively();
    }
}

Result<> moveOver(const QString& from, const QString& to)
{
    // On Windows this waits for a scanner that is reading the new file.
    if (Result<> result = checkSystemAllows(from); !result)
        return result;
    if (QFileInfo(to).isFile())
        QFile::setPermissions(from, QFile::permissions(to));
    std::error_code problem;
    std::filesystem::rename(nativePath(from), nativePath(to), problem);
    // One frame of a sequence, or a sheet's JSON, may be a link to another volume.
    if (QFile file(from); problem == std::errc::cross_device_link && file.open(QIODevice::ReadOnly))
        return writeFile(to, file.readAll());
    return problem ? Error{QString::fromStdString(problem.message())} : success();
}

/// Makes a hard link to a file, or a copy if the volume has no hard links.
bool backUp(const QString& path, const QString& backup)
{
    std::error_code problem;
    std::filesystem::create_hard_link(nativePath(path), nativePath(backup), problem);
    return !problem || QFile::copy(path, backup);
}

} // namespace

PendingFiles::PendingFiles(const QString& target, QStringList inputs)
    : m_target(target), m_inputs(std::move(inputs)), m_destination(realPath(QFileInfo(target).path())),
      m_inside(nearestFolder(target).filePath(pendingPrefix + QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_inside.path() + lockEnding)
{
    removeAbandonedIn(nearestFolder(target));
    takeUnlessHeld(m_lock);
    std::error_code problem;
    if (std::filesystem::create_directory(nativePath(m_inside.path()), problem))
        std::filesystem::create_directory(nativePath(m_inside.filePath("files")), problem);
    if (problem)
        m_opened = Error{QString::fromStdString(problem.message())};
}

PendingFiles::~PendingFiles()
{
    if (!m_inside.exists(keepMark))
        m_inside.removeRecursively();
}

QString PendingFiles::prepared(const QString& name) const
{
    return m_inside.filePath("files/" + name);
}

QString PendingFiles::scratch(const QString& name) const
{
    return m_inside.filePath(name);
}

QString PendingFiles::add(const QString& name)
{
    m_names.append(name);
    return prepared(name);
}

Result<> PendingFiles::write(const QString& name, const QByteArray& bytes)
{
    return writeNewFile(add(name), bytes);
}

Result<> PendingFiles::check() const
{
    for (const QString& name : m_names + m_superseded) {
        if (const Result<> result = checkDestination(m_destination.filePath(name), m_inputs); !result)
            return name == QFileInfo(m_target).fileName() ? result
                                                          : Error{aboutFile(name, result.error().message)};
    }
    return {};
}

Result<> PendingFiles::moveIntoPlace()
{
    qCInfo(logFiles) << "moving" << m_names.size() << "files into" << m_destination.path();
    m_destination.mkpath(QStringLiteral("."));
    m_inside.mkdir(QStringLiteral("old"));
    const bool areSeveral = m_names.size() + m_superseded.size() > 1;
    // The moves, as (from, to), that undo the steps made so far.
    QList<std::pair<QString, QString>> undoing;
    const auto undo = [&](const Error& cause) {
        for (const auto& [from, to] : undoing | std::views::reverse) {
            if (const Result<> moved = moveOver(from, to); !moved)
                qCWarning(logFiles) << "could not move" << from << "back to" << to << moved.errorMessage();
        }
        return cause;
    };
    for (const QString& name : m_names) {
        const QString place = realPath(m_destination.filePath(name));
        const QString backup = m_inside.filePath("old/" + name);
        if (areSeveral && QFileInfo::exists(place)) {
            if (!backUp(place, backup))
                return undo({aboutFile(name, Tr::tr("the old file could not be set aside"))});
            undoing.append({backup, place});
        }
        if (const Result<> result = moveOver(prepared(name), place); !result)
            return undo(areSeveral ? Error{aboutFile(name, result.error().message)} : result.error());
        undoing.append({place, prepared(name)});
    }
    for (const QString& name : m_superseded) {
        const QString backup = m_inside.filePath("old/" + name);
        if (QFile old(m_destination.filePath(name)); !old.rename(backup))
            return undo({aboutFile(name, old.errorString())});
        undoing.append({backup, m_destination.filePath(name)});
    }
    return {};
}

QString PendingFiles::keepPrepared()
{
    const QString name =
        Tr::tr("%1 (not saved)").arg(QFileInfo(m_target).completeBaseName().replace(u'.', u' '));
    QString visible = freePath(QFileInfo(m_inside.path()).dir().filePath(name));
    if (QDir().rename(prepared({}), visible))
        return visible;
    // The rename fails if the parent folder has become read-only, so the hidden folder is marked to be kept.
    QFile(m_inside.filePath(keepMark)).open(QIODevice::WriteOnly);
    return QDir::cleanPath(prepared({}));
}

Result<> PendingFiles::publish()
{
    Result<> result = check();
    if (result)
        result = moveIntoPlace();
    if (result)
        return {};
    return Error{notSaved(m_target, result.error().message).message + u' ' +
                 Tr::tr("The finished export is kept in %1").arg(QDir::toNativeSeparators(keepPrepared()))};
}

} // namespace kamuro
