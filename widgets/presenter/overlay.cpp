#include "widgets/presenter/overlay.h"

#include "core/base/tr.h"

#include <QBoxLayout>
#include <QDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QScreen>

#ifdef KAMURO_HAS_XCB
#include <xcb/xcb.h>
#endif

namespace kamuro {
namespace {

bool hasCompositor()
{
#ifdef KAMURO_HAS_XCB
    // Only X11 can be without one. There it owns a selection of this name.
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        constexpr std::string_view name = "_NET_WM_CM_S0";
        xcb_connection_t* server = x11->connection();
        const QScopedPointer<xcb_intern_atom_reply_t, QScopedPointerPodDeleter> atom(
            xcb_intern_atom_reply(server, xcb_intern_atom(server, 0, name.size(), name.data()), nullptr));
        const QScopedPointer<xcb_get_selection_owner_reply_t, QScopedPointerPodDeleter> selection(
            atom ? xcb_get_selection_owner_reply(server, xcb_get_selection_owner(server, atom->atom), nullptr)
                 : nullptr);
        return selection && selection->owner != XCB_NONE;
    }
#endif
    return true;
}

} // namespace

Failure checkOverlay()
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

std::unique_ptr<QWidget> showEndButton(const QScreen& screen, const std::function<void()>& end)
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
    constexpr QPoint margin(24, 56);
    window->move(screen.availableGeometry().bottomRight() - window->rect().bottomRight() - margin);
    window->show();
    return window;
}

} // namespace kamuro
