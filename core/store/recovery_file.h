#pragma once

#include "core/base/files.h"
#include "core/model/show/show.h"

#include "core/base/progress.h"
#include <QDateTime>
#include <QLockFile>

namespace kamuro {

/// A file in the recovery folder, which holds an unsaved show. This object locks the file, so a file that can
/// be locked was left by a process that has ended.
class RecoveryFile {
public:
    struct Content {
        Show show;
        FileFingerprint origin; ///< The file that the show came from, if any.
        QString source;         ///< Or an imported file that must not be overwritten, such as a cue sheet.
    };

    /// One that is not written yet.
    static std::shared_ptr<RecoveryFile> startIn(const QString& folder);
    /// The newest first.
    static QList<std::shared_ptr<RecoveryFile>> abandonedIn(const QString& folder);
    explicit RecoveryFile(const QString& path);

    QDateTime written() const;
    Result<Content> read(const Progress& progress = {}) const;
    Result<> write(const Content& content) const;
    void discard() const;

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace kamuro
