#pragma once

#include "core/document/document.h"
#include "core/document/draft_keeper.h"

namespace kamuro {

/// Keeps a draft of a document for as long as it has unsaved changes.
class Autosave : public DraftKeeper {
    Q_OBJECT

public:
    Autosave(Document& document, const QString& folder);

    QList<std::shared_ptr<Draft>> abandoned() const { return Draft::abandonedIn(folder()); }
    /// Opens the content of an abandoned draft, which goes on as this document's.
    void resume(const std::shared_ptr<Draft>& draft, const Draft::Content& content);

private:
    Document& m_document;
};

} // namespace kamuro
