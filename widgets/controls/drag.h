#pragma once

#include "core/document/gesture.h"
#include <QWidget>

namespace kamuro {

/// The gesture of a widget from a press of the mouse to its release. Esc, Delete and the keys of undo and
/// redo cancel it wherever the focus is, and so does a dialog or a menu that would take the release away.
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
    /// It was closed before the release, so the widget must forget what it was holding.
    void interrupted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesThePointer(const QObject* watched, const QEvent& event) const;

    Document& m_document;
    QWidget* m_widget;
    std::optional<Gesture> m_gesture;
};

/// The runs of typing in a field. Esc takes the present one back, and the loss of the focus ends it.
class Typing : public QObject, public KeyGesture {
public:
    Typing(Document& document, const QWidgetList& fields);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kamuro
