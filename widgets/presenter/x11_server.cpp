#include "widgets/presenter/x11_server.h"

#include <QGuiApplication>

#ifdef KAMURO_HAS_XCB
#include <xcb/xcb.h>
#endif

namespace kamuro {

#ifdef KAMURO_HAS_XCB
namespace {

/// Null on other platforms.
xcb_connection_t* x11Server()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? x11->connection() : nullptr;
}

} // namespace
#endif

bool hasCompositor()
{
#ifdef KAMURO_HAS_XCB
    // A running compositor owns the X selection of this name.
    if (xcb_connection_t* server = x11Server()) {
        constexpr std::string_view name = "_NET_WM_CM_S0";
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

void resetBlankingTimer()
{
#ifdef KAMURO_HAS_XCB
    if (xcb_connection_t* server = x11Server()) {
        xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
        xcb_flush(server);
    }
#endif
}

} // namespace kamuro
