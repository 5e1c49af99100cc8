#include "widgets/presenter/x11_server.h"

#include <QGuiApplication>

#ifdef KAMURO_HAS_XCB
#include <xcb/xcb.h>
#endif

namespace kamuro {

bool hasCompositor()
{
#ifdef KAMURO_HAS_XCB
    // It owns a selection of this name.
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

void resetBlankingTimer()
{
#ifdef KAMURO_HAS_XCB
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
        xcb_flush(x11->connection());
    }
#endif
}

} // namespace kamuro
