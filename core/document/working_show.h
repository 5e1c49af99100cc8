#pragma once

#include "core/document/document.h"

namespace kamuro {

/// The show as only the timeline and the cue tools see it: an open block is replaced by its cues.
class WorkingShow {
public:
    explicit WorkingShow(Document& document) : m_document(document) {}

    const Show& show() const { return schedule().show(); }
    const Schedule& schedule() const { return m_opened ? m_schedule : m_document.schedule(); }
    /// The block whose pattern is being edited, or null.
    const Block* openedBlock() const;

    /// Applies an edit of show() to the document. What it does to an open block's cues goes into the pattern.
    bool apply(const QString& label, Result<Show> next);

private:
    friend class Selection;

    /// Anything but the id of a block closes the open one.
    void open(CueId block);
    /// To be called when the document has changed.
    void follow();

    Document& m_document;
    CueId m_opened;
    Schedule m_schedule; ///< Only while a block is open.
};

} // namespace kamuro
