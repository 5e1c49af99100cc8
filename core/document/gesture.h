#pragma once

#include "core/document/document.h"
#include <QElapsedTimer>
#include <QPointer>

namespace kamuro {

/// One drag, or one run of typing. Its edits become one undo step, or are all reverted. A document has at
/// most one open gesture: undo, redo, another show, another gesture or any other edit closes it.
class Gesture {
public:
    /// `interrupted` is called if anything but this object closes the gesture.
    Gesture(Document& document, GestureKind kind, std::function<void()> interrupted = {});
    /// A drag that is still open is cancelled; what was typed stays.
    ~Gesture();
    Q_DISABLE_COPY_MOVE(Gesture)

    bool isOpen() const;
    /// What `work` applies to the document is part of the gesture. Once it is closed, `work` is not called.
    void edit(const std::function<void()>& work);
    void commit();
    void cancel();

private:
    QPointer<Document> m_document;
    int m_number;
};

/// Groups edits that have no press and release, such as keystrokes, nudges and turns of the wheel, into
/// gestures: a pause ends one, and the next edit starts another.
class KeyGesture {
public:
    explicit KeyGesture(Document& document, std::chrono::milliseconds pause = std::chrono::seconds(2))
        : m_document(document), m_pause(pause)
    {
    }

    void edit(const std::function<void()>& work);
    void end() { m_gesture.reset(); }
    /// Reverts the current run of edits. Returns false if there is none.
    bool cancel();

private:
    bool isOpen() const { return m_gesture && m_gesture->isOpen(); }

    Document& m_document;
    std::chrono::milliseconds m_pause;
    std::optional<Gesture> m_gesture;
    QElapsedTimer m_sinceEdit;
};

} // namespace kamuro
