#pragma once

#include <QEvent>
#include <QWidget>

namespace kamuro {

/// A crosshair that lets the keyboard do in a picture what the mouse does. Arrows move it, finely with Ctrl;
/// with Shift they drag. Return clicks, Shift+Return double-clicks, and the menu key opens the menu there.
class KeyPointer : public QWidget {
public:
    explicit KeyPointer(QWidget* picture);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void send(QEvent::Type type);
    void endDrag();

    bool m_down = false;
};

} // namespace kamuro
