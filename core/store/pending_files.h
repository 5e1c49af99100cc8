#pragma once

#include "core/base/result.h"
#include <QDir>
#include <QLockFile>
#include <memory>

namespace kamuro {

/// A hidden folder beside a file's place, in which an export is made whole before any of it replaces what was
/// there. The folder goes with this object, unless it holds finished work that could not be published; one
/// that a killed Kamuro has left goes when the next is made beside it.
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
    /// Where to write what is needed only on the way.
    QString scratch(const QString& name) const;
    /// Has this file beside the target removed when the others are published.
    void supersede(const QString& name) { m_superseded.append(name); }
    /// Moves all that was added to its place, making the target's folder if need be. If any of it cannot
    /// be, the old files are all as they were, and the error names the target and where the new ones are
    /// kept.
    Result<> publish();

private:
    QString prepared(const QString& name) const;
    Result<> check() const;
    Result<> moveIntoPlace();
    /// Gives the folder that has them from now on.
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
