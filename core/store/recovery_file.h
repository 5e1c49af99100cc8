#pragma once

#include "core/base/files.h"
#include "core/model/show/show.h"

#include "core/base/progress.h"
#include <QDateTime>
#include <QLockFile>

namespace kamuro {

/// A file in the recovery folder, which holds an unsaved show. Whoever has this object has locked the file,
/// so one that can be locked was left by a Kamuro that no longer runs.
class RecoveryFile {
public:
    struct Content {
        Show show;
        FileFingerprint origin; ///< The file that the show came from, if any.
        QString source;         ///< Or one that nothing may replace, such as a cue sheet.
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
