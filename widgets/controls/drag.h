#pragma once

#include "core/document/gesture.h"
#include <QWidget>

namespace kamuro {

/// A widget's gesture from a mouse press to its release. Esc, Delete and the undo and redo keys cancel it
/// wherever the focus is, and so does a dialog or a menu that would receive the release instead.
class Drag : public QObject {
    Q_OBJECT

public:
    Drag(Document& document, QWidget* widget) : m_document(document), m_widget(widget) {}

    bool isOpen() const { return m_gesture && m_gesture->isOpen(); }
    void begin();
    /// Does nothing unless the drag is open.
    void edit(const std::function<void()>& work);
    void commit();
    void cancel();

signals:
    /// The drag was closed before the release, so the widget must reset its drag state.
    void interrupted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesThePointer(const QObject* watched, const QEvent& event) const;

    Document& m_document;
    QWidget* m_widget;
    std::optional<Gesture> m_gesture;
};

/// Groups the typing in a field into gestures. Esc reverts the current one, and losing the focus ends it.
class Typing : public QObject, public KeyGesture {
public:
    Typing(Document& document, const QWidgetList& fields);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kamuro
