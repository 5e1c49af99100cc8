#pragma once

#include "core/base/result.h"
#include <QDir>
#include <QLockFile>
#include <memory>

namespace kamuro {

/// A hidden folder beside the target, in which an export is completed before it replaces any file. The
/// destructor removes the folder, unless it holds finished files that could not be published. A folder left
/// by a killed process is removed when the next one is made beside it.
class PendingFiles {
public:
    /// No file that it publishes may replace one of `inputs`.
    PendingFiles(const QString& target, QStringList inputs);
    ~PendingFiles();
    Q_DISABLE_COPY_MOVE(PendingFiles)

    /// It fails if the hidden folder could not be made.
    const Result<>& opened() const { return m_opened; }
    /// Where to write what is to be published beside the target under this name.
    QString add(const QString& name);
    Result<> write(const QString& name, const QByteArray& bytes);
    /// The path for a temporary file that is not published.
    QString scratch(const QString& name) const;
    /// Has this file beside the target removed when the others are published.
    void supersede(const QString& name) { m_superseded.append(name); }
    /// Moves all added files into place, making the target's folder if need be. If any move fails, the old
    /// files are restored, and the error names the target and where the new files are kept.
    Result<> publish();

private:
    QString prepared(const QString& name) const;
    Result<> check() const;
    Result<> moveIntoPlace();
    /// Saves the unpublished files from removal, and returns the folder that holds them.
    QString keepPrepared();

    QString m_target;
    QStringList m_inputs;
    QDir m_destination;
    QDir m_inside;
    QLockFile m_lock;
    Result<> m_opened;
    QStringList m_names;
    QStringList m_superseded;
};

using PendingFilesRef = std::shared_ptr<PendingFiles>;

} // namespace kamuro
