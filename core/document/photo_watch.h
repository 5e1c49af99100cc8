#pragma once

#include "core/base/background_job.h"
#include "core/document/document.h"
#include <QDateTime>
#include <QTimer>

namespace kamuro {

/// Watches the files of a document's photo and mask for changes, and checks them in the background.
class PhotoWatch : public QObject {
    Q_OBJECT

public:
    explicit PhotoWatch(const Document& document);

    /// Why they cannot be shown; empty if they can.
    const QString& problem() const { return m_problem; }

signals:
    /// A file has changed since it was last read.
    void replaced();
    void problemChanged();

private:
    void follow();

    const Document& m_document;
    QStringList m_paths;
    QList<FileStamp> m_stamps;
    QString m_paintedMask;
    QString m_problem;
    /// Not QFileSystemWatcher, which loses a file that is replaced and cannot watch one that is missing.
    QTimer m_poll;
    BackgroundJob m_job;
};

} // namespace kamuro
