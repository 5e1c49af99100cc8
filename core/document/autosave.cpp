#include "core/document/autosave.h"

namespace kamuro {

Autosave::Autosave(Document& document, const QString& folder)
    : RecoveryWriter(folder, [&document] { return document.content(); }), m_document(document)
{
    const auto follow = [this] {
        if (m_document.modified())
            writeSoon();
        else
            discard();
    };
    // While a step is being done or undone, the history's clean state is not yet up to date.
    connect(&document.history(), &QUndoStack::indexChanged, this, follow);
    connect(&document, &Document::fileStateChanged, this, follow);
}

void Autosave::resume(const std::shared_ptr<RecoveryFile>& recoveryFile, const RecoveryFile::Content& content)
{
    m_document.reset(content.show, content.origin, content.source);
    m_document.history().resetClean();
    adopt(recoveryFile);
}

} // namespace kamuro
