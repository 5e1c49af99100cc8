#pragma once

#include "core/document/document.h"
#include "core/document/recovery_writer.h"

namespace kamuro {

/// Keeps a recovery file of a document for as long as it has unsaved changes.
class Autosave : public RecoveryWriter {
    Q_OBJECT

public:
    Autosave(Document& document, const QString& folder);

    QList<std::shared_ptr<RecoveryFile>> abandoned() const { return RecoveryFile::abandonedIn(folder()); }
    /// Opens the content of an abandoned recovery file, and keeps using that file for this document.
    void resume(const std::shared_ptr<RecoveryFile>& recoveryFile, const RecoveryFile::Content& content);

private:
    Document& m_document;
};

} // namespace kamuro
