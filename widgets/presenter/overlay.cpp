#include "widgets/presenter/overlay.h"

#include "core/base/tr.h"
#include "widgets/presenter/x11_server.h"

#include <QBoxLayout>
#include <QDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QScreen>

namespace kamuro {
Result<> checkOverlay()
{
    if (hasCompositor())
        return {};
    return Error{
        Tr::tr("This desktop has no compositor, so an overlay would hide it. Turn on compositing in the "
               "window manager, or start a compositor such as picom.")};
}

void floatOverDesktop(QWidget& window)
{
    window.setWindowFlags(Qt::Window | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint |
                          Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus |
                          Qt::X11BypassWindowManagerHint);
    window.setAttribute(Qt::WA_ShowWithoutActivating);
}

std::unique_ptr<QWidget> makeEndButton(const std::function<void()>& end)
{
    auto window = std::make_unique<QDialog>(nullptr, Qt::Window | Qt::WindowStaysOnTopHint);
    window->setWindowTitle(QStringLiteral("Kamuro"));
    auto* button = new QPushButton(Tr::tr("End the overlay"));
    button->setObjectName("endOverlay");
    auto* row = new QHBoxLayout(window.get());
    row->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, window.get(), &QDialog::accept);
    QObject::connect(window.get(), &QDialog::finished, window.get(), end);
    // Wide enough for its title.
    button->setMinimumWidth(button->sizeHint().width() * 3 / 2);
    window->adjustSize();
    return window;
}

void showInCorner(QWidget& window, const QScreen& screen)
{
    constexpr QPoint margin(24, 56);
    window.move(screen.availableGeometry().bottomRight() - window.rect().bottomRight() - margin);
    window.show();
}

} // namespace kamuro
