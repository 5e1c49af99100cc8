#pragma once

#include "core/base/files.h"
#include "core/base/on_change.h"
#include "core/document/framing_follower.h"
#include "core/document/history.h"
#include "core/format/saved_size.h"
#include "core/model/show/show_parts.h"
#include "core/schedule/schedule.h"
#include "core/store/recovery_file.h"
#include <QObject>

namespace kamuro {

/// What the edits of a gesture come from.
enum class GestureKind : std::uint8_t {
    /// A mouse drag. It enters the history only when it is committed, so undo and redo cancel it.
    Drag,
    /// Like Drag, for a dialog's preview. Unlike in a drag, the framing is updated at once.
    Trial,
    /// A run of typing or of nudges. It is in the history from its first edit on, so undo reverts it.
    Keys
};

/// An open show: its present value, its file and its history. Every change is a new immutable
/// show, which renderers may go on drawing while editing continues.
class Document : public QObject {
    Q_OBJECT

public:
    using Parts = ShowParts;

    explicit Document(QObject* parent = nullptr);

    const Show& show() const { return *m_show; }
    const ShowRef& snapshot() const { return m_show; }

    const Schedule& schedule() const { return m_schedule; }

    History& history() { return m_history; }
    /// Empty until the show has been saved.
    const QString& path() const { return m_file.path; }
    /// The file as it was when it was opened or last saved.
    const FileFingerprint& file() const { return m_file; }
    /// Whether a save would destroy what something else has written to the file since then.
    bool changedOnDisk() const;
    bool modified() const { return !m_history.isClean(); }

    /// The show with where it came from, to open it again later.
    RecoveryFile::Content content() const { return {*m_show, m_file, m_source}; }

    /// All files that the show is made from, which no export may replace.
    QStringList inputs() const;

    /// Starts over with another show, and no history. `source` is a file that it was read from and must never
    /// replace: a cue sheet, or a show with unknown keys.
    void reset(Show show, const FileFingerprint& file = {}, const QString& source = {});
    Result<> saveAs(const QString& path);

    /// Makes `next` the show, as a step that can be undone, if validate() passes it and it can be saved.
    /// Unless it comes from the open Gesture, it commits that gesture first.
    bool apply(const QString& label, Result<Show> next);
    /// Reports why an edit was not made.
    void refuse(const QString& reason) { emit refused(reason); }

    bool dragging() const { return m_gesture && m_gesture->kind != GestureKind::Keys; }
    /// Cancels the current drag, if there is one.
    void cancelDrag();
    /// Calls `edit` at once or, during a drag, when the drag ends. For the results of background work, which
    /// would otherwise end the drag. Nothing is called if `context` is destroyed or the show is replaced
    /// first.
    void afterDrag(const QObject* context, const std::function<void()>& edit);

signals:
    /// `parts` is empty only where a new show equals the old one.
    void changed(kamuro::ShowParts parts);
    /// Another show is about to take the place of this one.
    void leaving();
    void replaced();
    void dragBegan();
    void dragEnded(bool cancelled);
    /// The path or modified() has changed.
    void fileStateChanged();
    void refused(const QString& reason);

private:
    friend class Gesture;

    struct OpenGesture {
        int number = 0;
        GestureKind kind = GestureKind::Drag;
        ShowRef before;
        std::function<void()> interrupted;
        QString label;
    };
    enum class Ending : std::uint8_t { Commit, Cancel };

    /// Returns the gesture's number.
    int openGesture(GestureKind kind, std::function<void()> interrupted);
    void closeGesture(Ending ending);
    /// Closes the open gesture, if there is one, and calls its `interrupted` callback.
    void interruptGesture(Ending ending);
    void setShow(ShowRef show);

    ShowRef m_show;
    Schedule m_schedule;
    FramingFollower m_framing;
    SavedSize m_size;

    FileFingerprint m_file;
    QString m_source;
    History m_history;
    std::optional<OpenGesture> m_gesture;
    int m_showsOpened = 0;
    int m_gesturesOpened = 0;
    int m_editingGesture = 0; ///< The number of the gesture that is making an edit right now.
};

} // namespace kamuro
