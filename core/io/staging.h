#pragma once

#include "core/model/result.h"

#include <QDir>
#include <QTemporaryDir>

namespace kamuro {

/// A hidden folder beside a file's place, in which an export is made whole before any of it replaces
/// what was there. What is left in it goes with it.
class Staging {
public:
    explicit Staging(const QString& target);

    /// Why there is no such folder, if that is so.
    Failure problem() const;
    QString path(const QString& name) const { return m_inside.filePath(name); }
    Failure write(const QString& name, const QByteArray& bytes) const;
    /// Moves files of these names out, to beside the target.
    Failure publish(const QStringList& names) const;

private:
    QDir m_folder;
    QTemporaryDir m_inside;
};

} // namespace kamuro
