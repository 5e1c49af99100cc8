#pragma once

#include "core/io/files.h"
#include "core/sim/schedule.h"

#include <QObject>
#include <QUndoStack>

namespace kamuro {

/// An open show: its present value, its file and its history. Every change is a new immutable
/// show, which renderers may go on drawing while editing continues.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Show& show() const { return *m_show; }
    const ShowRef& snapshot() const { return m_show; }
    const Schedule& schedule() const { return m_schedule; }
    QUndoStack& history() { return m_history; }
    /// Empty until the show has been saved.
    const QString& path() const { return m_file.path; }
    /// The file as it was when it was opened or last saved.
    const FileMark& file() const { return m_file; }
    /// Whether a save would destroy what something else has written to the file since then.
    bool changedOnDisk() const;
    bool modified() const { return !m_history.isClean(); }

    /// Starts over with another show, and no history.
    void reset(Show show, const FileMark& file = {});
    Failure saveAs(const QString& path);

    /// Makes `next` the show, as a step that can be undone. A show that could be saved but not
    /// opened again is refused.
    bool apply(const QString& label, Result<Show> next);
    /// Between these two, as from the press to the release of a drag, a run of edits with one label is
    /// one step.
    void beginGesture();
    /// Goes on with the gesture that ended last, as the next keystroke of a word does.
    void resumeGesture() { m_inGesture = true; }
    void endGesture();
    bool inGesture() const { return m_inGesture; }

signals:
    void changed();
    void replaced();
    void gestureEnded();
    /// The path or modified() has changed.
    void fileStateChanged();
    void refused(const QString& reason);

private:
    class Step;

    void setShow(ShowRef show);

    ShowRef m_show;
    Schedule m_schedule;
    FileMark m_file;
    QUndoStack m_history;
    int m_gestures = 0;
    bool m_inGesture = false;
};

} // namespace kamuro
